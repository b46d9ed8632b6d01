#include "widgets/graph/graph_view.h"

#include "widgets/graph/minimap.h"
#include "widgets/theme/focus_ring.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QPixmapCache>
#include <QScrollBar>
#include <QWheelEvent>

namespace nacre {
namespace {

constexpr double canvasReach = 4e6;
constexpr double leastZoom = 0.05;
constexpr double mostZoom = 2.5;
constexpr double zoomPerWheelUnit = 1.0012;
constexpr double leastGridPixels = 16;
constexpr double gridStep = 24;
constexpr int overlayMargin = 8;
constexpr QMargins fitMargins(44, 14, 14, 14);
constexpr int clickSlackPixels = 3;
constexpr double wireReachPixels = 6;
/// Room for every box on a large screen at double scale, so that a pan paints none again.
constexpr int boxCacheKibibytes = 96 << 10;

} // namespace

GraphView::GraphView(Document& document, TextureThumbnails& thumbnails)
    : m_scene(document, thumbnails), m_actions(m_scene, *this), m_pictures(m_scene),
      m_minimap(new Minimap(m_scene, this)) {
    QPixmapCache::setCacheLimit(std::max(QPixmapCache::cacheLimit(), boxCacheKibibytes));
    // Hinted letters are spaced unevenly at any zoom but one.
    QFont unhinted = font();
    unhinted.setHintingPreference(QFont::PreferNoHinting);
    unhinted.setPixelSize(12);
    m_scene.setFont(unhinted);
    setScene(&m_scene);
    setResizeAnchor(AnchorViewCenter);
    setSceneRect(-canvasReach, -canvasReach, 2 * canvasReach, 2 * canvasReach);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setDragMode(RubberBandDrag);
    setAcceptDrops(false);
    setAccessibleName(tr("Graph"));
    viewport()->setMouseTracking(true);
    m_actions.makeToolBar(this)->move(overlayMargin, overlayMargin);

    connect(m_minimap, &Minimap::centerWanted, this, [this](const QPointF& position) {
        m_fitting = false;
        centerOn(position);
    });
    connect(&document, &Document::currentChanged, this, [this] {
        takeDrag();
        zoomToFit();
    });
    connect(&m_scene, &GraphScene::selectionSettled, this, [this] {
        const std::optional<BlockId> block = m_scene.selectedBlock();
        setAccessibleDescription(block ? m_scene.itemOf(*block)->title() : QString());
    });
    connect(&thumbnails, &TextureThumbnails::ready, &m_pictures, &NodePictures::outdate);
    connect(&m_scene, &GraphScene::synchronized, this, [this](ChangeKind kind) {
        if (m_drag && m_drag->holdsItems()) {
            takeDrag()->cancel();
        }
        if (m_fitting && kind == ChangeKind::Structure) {
            zoomToFit();
        }
    });
}

GraphView::~GraphView() {
    setScene(nullptr);
}

QSize GraphView::sizeHint() const {
    return {600, 280};
}

void GraphView::reveal(const std::optional<BlockId>& block) {
    m_scene.select(block ? GraphSelection{{*block}} : GraphSelection());
    if (const BlockItem* item = block ? m_scene.itemOf(*block) : nullptr) {
        ensureVisible(item, 0, 0);
    }
}

void GraphView::zoomToFit() {
    m_fitting = true;
    zoomTo(m_scene.bounds());
}

void GraphView::zoomToSelection() {
    QRectF area;
    for (const QGraphicsItem* item : m_scene.selectedItems()) {
        area |= item->sceneBoundingRect();
    }
    m_fitting = area.isNull();
    zoomTo(m_fitting ? m_scene.bounds() : area);
}

void GraphView::keepSelectionInSight() {
    const auto isInSight = [&](const QGraphicsItem* item) {
        return sight().contains(item->sceneBoundingRect());
    };
    if (!std::ranges::all_of(m_scene.selectedItems(), isInSight)) {
        zoomToSelection();
    }
}

void GraphView::zoomTo(const QRectF& area) {
    // A material with no nodes has a line of advice along the bottom.
    const int advice = m_scene.material().nodes.empty() ? overlayMargin : 0;
    const QRectF room = viewport()->rect().marginsRemoved(fitMargins + QMargins(0, -advice, 0, 2 * advice));
    const double fit = area.isEmpty() ? 1 : std::min(room.width() / area.width(), room.height() / area.height());
    const double scale = std::clamp(fit, leastZoom, 1.0);
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(area.center() + (QRectF(viewport()->rect()).center() - room.center()) / scale);
    reportSight();
}

QPointF GraphView::pointer() const {
    const bool isOnCanvas = m_pointer && viewport()->rect().contains(*m_pointer);
    return mapToScene(isOnCanvas ? *m_pointer : viewport()->rect().center());
}

const DrawnWire* GraphView::wireAt(const QPointF& position) const {
    const QPointF reach = QPointF(wireReachPixels, wireReachPixels) / zoom();
    return m_scene.blockAt(position) ? nullptr : m_scene.wires().wireAcross({position - reach, position + reach});
}

FrameItem* GraphView::frameAt(const QPointF& position) const {
    return qgraphicsitem_cast<FrameItem*>(m_scene.itemAt(position, transform()));
}

void GraphView::reportSight() {
    m_minimap->setSight(sight());
    m_pictures.setSight(isVisible() && zoom() >= BlockItem::leastLegibleZoom ? sight() : QRectF());
}

void GraphView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(area, theme::canvas);
    const double step =
        gridStep * std::exp2(std::max(std::ceil(std::log2(leastGridPixels / (gridStep * zoom()))), 0.0));
    const QRect cells = QRectF(area.topLeft() / step, area.bottomRight() / step).toAlignedRect();
    QPolygonF dots;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            dots << QPointF(column, row) * step;
        }
    }
    QPen pen(theme::hover, devicePixelRatio());
    pen.setCosmetic(true);
    painter->setPen(pen);
    painter->drawPoints(dots);
    painter->restore();
}

void GraphView::drawForeground(QPainter* painter, const QRectF&) {
    painter->save();
    painter->resetTransform();
    if (m_scene.document().current().readable && m_scene.material().nodes.empty()) {
        painter->setPen(theme::faintText);
        painter->drawText(viewport()->rect().adjusted(10, 0, 0, -7), Qt::AlignBottom,
                          tr("Press Tab to add a node, or drag from an input"));
    }
    paintHint(*painter);
    painter->restore();
}

void GraphView::paintHint(QPainter& painter) const {
    if (m_hint.text.isEmpty() || !m_pointer) {
        return;
    }
    const QRect room = viewport()->rect().marginsRemoved(QMargins() + overlayMargin);
    QRect bubble = fontMetrics().boundingRect({0, 0, 300, 0}, Qt::TextWordWrap, m_hint.text).marginsAdded({8, 5, 8, 5});
    bubble.moveTopLeft(*m_pointer + QPoint(14, 18));
    bubble.moveRight(std::min(bubble.right(), room.right()));
    bubble.moveBottom(bubble.bottom() > room.bottom() ? m_pointer->y() - 12 : bubble.bottom());
    painter.setPen(m_hint.isRefusal ? theme::error : theme::outline);
    painter.setBrush(theme::raised);
    painter.drawRoundedRect(QRectF(bubble).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    painter.setPen(theme::text);
    painter.drawText(bubble.marginsRemoved({8, 5, 8, 5}), Qt::TextWordWrap, m_hint.text);
}

bool GraphView::event(QEvent* event) {
    const bool isPress = event->type() == QEvent::KeyPress;
    if (isPress || event->type() == QEvent::ShortcutOverride) {
        // The graph's keys come before the window's, and Tab before the change of focus, unless Tab led here.
        const auto& key = *static_cast<QKeyEvent*>(event);
        QAction* action = m_drag || !hasFocus() ? nullptr : m_actions.actionFor(key);
        const bool cancels = m_drag && key.key() == Qt::Key_Escape;
        if (isPress && cancels) {
            takeDrag()->cancel();
        } else if (isPress && action != nullptr && key.key() == Qt::Key_Tab && theme::wasTabbedTo(*this)) {
            // NOLINTNEXTLINE(bugprone-parent-virtual-call): QGraphicsView's would keep the focus in the scene.
            QWidget::focusNextPrevChild(true);
        } else if (isPress && action != nullptr) {
            m_fitting = false;
            action->trigger();
        }
        if (action != nullptr || m_drag || cancels) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        reportSight();
    }
    return QGraphicsView::event(event);
}

void GraphView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    if (scene() != nullptr) {
        reportSight();
    }
}

void GraphView::resizeEvent(QResizeEvent* event) {
    const bool showedAll = m_minimap->isHidden();
    QGraphicsView::resizeEvent(event);
    m_minimap->move(overlayMargin, height() - m_minimap->height() - overlayMargin);
    if (m_fitting || showedAll) {
        zoomToFit();
    }
    reportSight();
}

void GraphView::panBy(const QPoint& pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void GraphView::wheelEvent(QWheelEvent* event) {
    m_fitting = false;
    const QPoint at = event->position().toPoint();
    const QPointF anchor = mapToScene(at);
    const double scale = std::clamp(zoom() * std::pow(zoomPerWheelUnit, event->angleDelta().y()), leastZoom, mostZoom);
    setTransform(QTransform::fromScale(scale, scale));
    panBy(at - mapFromScene(anchor));
    reportSight();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_fitting = false;
    m_pointer = event->pos();
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier)) {
        m_panFrom = event->pos();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton) {
        pressLeft(event);
    }
}

void GraphView::pressLeft(QMouseEvent* event) {
    const QPointF position = mapToScene(event->pos());
    BlockItem* item = m_scene.blockAt(position);
    const BlockItem* legible = zoom() >= BlockItem::leastLegibleZoom ? item : nullptr;
    const BlockItem* detailed = zoom() >= BlockItem::leastDetailedZoom ? item : nullptr;
    m_pressedAt = event->pos();
    if (const BlockItem::Port* port = legible ? legible->portNear(position) : nullptr) {
        m_drag =
            dragWire(m_scene, *item, *port, [this](const LooseEnd& end, const QPointF& at, const BlockItem* folded) {
                folded == nullptr ? m_actions.adder().searchFor(end, at)
                                  : m_actions.wireMenu().popUpInputs(end, *folded, at);
            });
        return;
    }
    if (detailed != nullptr && detailed->switchArea().value_or(QRectF()).contains(position)) {
        Q_EMIT m_scene.switchWanted(*item->definition(), !item->isOn());
        return;
    }
    if (detailed != nullptr && detailed->foldArea().value_or(QRectF()).contains(position)) {
        m_scene.toggleFolds({item});
        return;
    }
    QGraphicsView::mousePressEvent(event);
    FrameItem* frame = frameAt(position);
    if (const BlockItem::Port* number = detailed ? detailed->numberAt(position) : nullptr) {
        m_drag = dragNumber(m_scene, *item, *number, position);
    } else if (frame != nullptr && frame->grip().contains(position)) {
        m_drag = dragFrameCorner(m_scene, *frame, position);
    } else if (item != nullptr ? item->isSelected() : frame != nullptr && frame->isSelected()) {
        m_drag = dragSelection(m_scene, position);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF position = mapToScene(event->pos());
    const BlockItem* item = m_scene.blockAt(position);
    if (event->button() == Qt::LeftButton && item != nullptr && zoom() < BlockItem::leastDetailedZoom) {
        zoomTo(item->sceneBoundingRect());
    } else if (event->button() != Qt::LeftButton || item != nullptr || !m_scene.document().current().readable) {
        QMouseEvent press(QEvent::MouseButtonPress, event->position(), event->globalPosition(), event->button(),
                          event->buttons(), event->modifiers());
        mousePressEvent(&press);
    } else if (const FrameItem* frame = frameAt(position)) {
        m_actions.frames().editText(frame->id());
    } else if (const DrawnWire* wire = wireAt(position)) {
        m_actions.adder().addReroute(DrawnWire(*wire), position);
    } else {
        m_actions.adder().search(position);
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->pos();
    if (m_pressedAt && (event->pos() - *m_pressedAt).manhattanLength() > clickSlackPixels) {
        m_pressedAt.reset();
    }
    if (m_panFrom) {
        panBy(event->pos() - *m_panFrom);
        m_panFrom = event->pos();
    } else if (m_drag && !m_pressedAt) {
        // A drag past the edge scrolls the canvas.
        const QRect canvas = viewport()->rect();
        const QPoint inside(std::clamp(event->pos().x(), 0, canvas.right()),
                            std::clamp(event->pos().y(), 0, canvas.bottom()));
        panBy(m_drag->holdsItems() ? (inside - event->pos()) / 4 : QPoint());
        m_hint = m_drag->moveTo(mapToScene(event->pos()), event->modifiers());
        viewport()->update();
    } else if (!m_drag) {
        QGraphicsView::mouseMoveEvent(event);
        showPointerShape(mapToScene(event->pos()));
    }
}

void GraphView::showPointerShape(const QPointF& position) {
    const BlockItem* item = zoom() >= BlockItem::leastLegibleZoom ? m_scene.blockAt(position) : nullptr;
    const FrameItem* frame = frameAt(position);
    const bool isOnNumber = item != nullptr && zoom() >= BlockItem::leastDetailedZoom && item->numberAt(position);
    viewport()->setCursor(item != nullptr && item->portNear(position)            ? Qt::CrossCursor
                          : isOnNumber                                           ? Qt::SizeHorCursor
                          : frame != nullptr && frame->grip().contains(position) ? Qt::SizeFDiagCursor
                                                                                 : Qt::ArrowCursor);
}

std::unique_ptr<GraphDrag> GraphView::takeDrag() {
    m_hint = {};
    viewport()->update();
    return std::move(m_drag);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_panFrom && (event->button() == Qt::MiddleButton || !m_drag)) {
        m_panFrom.reset();
        viewport()->unsetCursor();
    } else if (event->button() == Qt::LeftButton) {
        QGraphicsView::mouseReleaseEvent(event);
        if (m_drag) {
            takeDrag()->finish();
        }
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_scene.document().current().readable || m_drag) {
        return;
    }
    const std::optional<BlockId> chosen = m_scene.selectedBlock();
    m_pointer = event->reason() == QContextMenuEvent::Keyboard && chosen
                    ? mapFromScene(m_scene.itemOf(*chosen)->box().center())
                    : event->pos();
    const QPointF position = mapToScene(*m_pointer);
    if (const BlockItem* item = m_scene.blockAt(position); item != nullptr && !item->isSelected()) {
        m_scene.select({{item->block()}});
    } else if (const FrameItem* frame = frameAt(position); frame != nullptr && !frame->isSelected()) {
        m_scene.select({{}, {frame->id()}});
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_actions.fillMenu(*menu, position);
    menu->popup(viewport()->mapToGlobal(mapFromScene(position)));
}

} // namespace nacre
