#include "widgets/graph/minimap.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace nacre {

Minimap::Minimap(const GraphScene& scene, QWidget* parent) : QWidget(parent), m_scene(scene) {
    setFixedSize(150, 92);
    setAccessibleName(tr("Map of the graph"));
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&scene, &GraphScene::synchronized, this, [this](ChangeKind kind) {
        if (kind != ChangeKind::Value) {
            m_bounds = m_scene.bounds();
            m_graph = {};
            setSight(m_sight);
        }
    });
}

void Minimap::setSight(const QRectF& sight) {
    m_sight = sight;
    const bool isNeeded = !m_bounds.isEmpty() && !sight.contains(m_bounds);
    setVisible(isNeeded || (isVisible() && underMouse()));
    update();
}

QTransform Minimap::sceneToMap() const {
    constexpr double margin = 7;
    const double scale =
        std::min((width() - 2 * margin) / m_bounds.width(), (height() - 2 * margin) / m_bounds.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_bounds.center().x(), -m_bounds.center().y());
}

QPixmap Minimap::drawGraph() const {
    QPixmap picture(size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::outline);
    painter.setBrush(theme::withAlpha(theme::panel, 235));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    const QTransform toMap = sceneToMap();
    for (const auto& [id, frame] : m_scene.frames()) {
        painter.fillRect(toMap.mapRect(frame->box()), theme::withAlpha(frame->color(), 45));
    }
    for (const BlockItem* item : m_scene.blocks()) {
        painter.fillRect(toMap.mapRect(item->box()), item->color().lighter(150));
    }
    return picture;
}

void Minimap::paintEvent(QPaintEvent*) {
    if (m_graph.isNull()) {
        m_graph = drawGraph();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_graph);
    painter.setPen(theme::accent);
    painter.setBrush(theme::withAlpha(theme::accent, 24));
    painter.drawRect(sceneToMap().mapRect(m_sight).intersected(QRectF(rect()).adjusted(2, 2, -3, -3)).toRect());
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    Q_EMIT centerWanted(sceneToMap().inverted().map(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace nacre
