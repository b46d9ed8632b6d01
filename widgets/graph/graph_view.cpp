#include "widgets/graph/graph_view.h"

#include "widgets/features/block_section.h"
#include "widgets/features/input_menu.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QScrollBar>
#include <QWheelEvent>

namespace nacre {
namespace {

constexpr double canvasReach = 4e6;
constexpr double leastZoom = 0.15;
constexpr double mostZoom = 2.5;
constexpr double zoomPerWheelUnit = 1.0012;
constexpr double gridStep = 24;
constexpr int fitMargin = 14;

} // namespace

GraphView::GraphView(Document& document, TextureThumbnails& thumbnails)
    : m_document(document), m_scene(document, thumbnails) {
    setScene(&m_scene);
    setSceneRect(-canvasReach, -canvasReach, 2 * canvasReach, 2 * canvasReach);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setDragMode(RubberBandDrag);
    setAcceptDrops(false);
    setAccessibleName(tr("Graph"));
    // Hinted letters are spaced unevenly at any zoom but one.
    QFont unhinted = font();
    unhinted.setHintingPreference(QFont::PreferNoHinting);
    setFont(unhinted);
    connect(&document, &Document::currentChanged, this, &GraphView::zoomToFit);
    connect(&document, &Document::materialChanged, this, [this](const Path&, ChangeKind kind) {
        if (m_fitting && kind == ChangeKind::Structure) {
            zoomToFit();
        }
    });
}

QSize GraphView::sizeHint() const {
    return {600, 280};
}

void GraphView::reveal(const std::optional<BlockId>& block) {
    m_scene.select(block);
    if (const BlockItem* item = block ? m_scene.itemOf(*block) : nullptr) {
        ensureVisible(item, 0, 0);
    }
}

void GraphView::zoomToFit() {
    m_fitting = true;
    const QRectF bounds = m_scene.itemsBoundingRect();
    const QSizeF room = viewport()->size() - QSize(2 * fitMargin, 2 * fitMargin);
    const double fit = bounds.isEmpty() ? 1 : std::min(room.width() / bounds.width(), room.height() / bounds.height());
    const double zoom = std::clamp(fit, leastZoom, 1.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(bounds.center());
}

void GraphView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, theme::canvas);
    const double step = transform().m11() < 0.5 ? 4 * gridStep : gridStep;
    const QRect cells = QRectF(area.topLeft() / step, area.bottomRight() / step).toAlignedRect();
    QPolygonF dots;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            dots << QPointF(column, row) * step;
        }
    }
    QPen pen(theme::raised, 1.5);
    pen.setCosmetic(true);
    painter->setPen(pen);
    painter->drawPoints(dots);
}

void GraphView::drawForeground(QPainter* painter, const QRectF&) {
    if (m_document.current().readable && m_document.current().resolved.nodes.empty()) {
        painter->resetTransform();
        painter->setPen(theme::faintText);
        painter->drawText(viewport()->rect().adjusted(10, 0, 0, -7), Qt::AlignBottom, tr("Right-click to add a node"));
    }
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitting) {
        zoomToFit();
    }
}

void GraphView::panBy(const QPoint& pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void GraphView::wheelEvent(QWheelEvent* event) {
    m_fitting = false;
    const QPoint pointer = event->position().toPoint();
    const QPointF anchor = mapToScene(pointer);
    const double zoom =
        std::clamp(transform().m11() * std::pow(zoomPerWheelUnit, event->angleDelta().y()), leastZoom, mostZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy(pointer - mapFromScene(anchor));
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_fitting = false;
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier)) {
        m_panFrom = event->pos();
    } else if (event->button() == Qt::LeftButton) {
        QGraphicsView::mousePressEvent(event);
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (m_panFrom) {
        panBy(event->pos() - *m_panFrom);
        m_panFrom = event->pos();
    } else {
        QGraphicsView::mouseMoveEvent(event);
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_panFrom, std::nullopt)) {
        QGraphicsView::mouseReleaseEvent(event);
    }
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        m_scene.deleteSelection();
    } else if (event->key() == Qt::Key_F) {
        zoomToFit();
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_document.current().readable) {
        return;
    }
    if (auto* item = dynamic_cast<BlockItem*>(itemAt(event->pos())); item != nullptr && !item->isSelected()) {
        m_scene.select(item->block());
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addNodeTypes(*menu, m_document.schema(), [this, position = mapToScene(event->pos())](const Definition& type) {
        m_scene.addNode(type, position);
    });
    QMenu* features = menu->addMenu(tr("Feature"));
    for (const Definition& feature : m_document.schema().features()) {
        if (!nacre::isEnabled(m_document.current().resolved, feature)) {
            features->addAction(plainMenuText(toQt(feature.label)),
                                [this, &feature] { switchFeature(m_document, feature, true); });
        }
    }
    features->setEnabled(!features->isEmpty());
    menu->addSeparator();
    menu->addAction(tr("Delete\tDel"), &m_scene, &GraphScene::deleteSelection)
        ->setEnabled(!m_scene.selectedItems().empty());
    menu->addAction(tr("Zoom to Fit\tF"), this, &GraphView::zoomToFit);
    menu->popup(event->globalPos());
}

} // namespace nacre
