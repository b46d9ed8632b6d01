#include "widgets/graph/wire_layer.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace nacre {
namespace {

constexpr double wireWidth = 1.8;
constexpr double litWireWidth = 2.6;
constexpr double spareRoom = 500;
/// Qt draws lines of one pixel many times as fast as wider ones, which pays where many wires are in sight.
constexpr double widestHairline = 1.2;

QBrush brushOf(const DrawnWire& wire, bool blends) {
    const auto tint = [&](ValueType type) {
        return theme::withAlpha(theme::colorOf(type), wire.faint ? 70 : wire.lit ? 255 : 190);
    };
    if (!blends || tint(wire.carried) == tint(wire.wanted)) {
        return tint(wire.carried);
    }
    QLinearGradient blend(wire.path.points.front(), wire.path.points.back());
    blend.setStops({{0.3, tint(wire.carried)}, {0.9, tint(wire.wanted)}});
    return blend;
}

} // namespace

WireLayer::WireLayer() {
    setZValue(-1);
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons({});
    // A pan then strokes only the strip that comes into sight.
    setCacheMode(DeviceCoordinateCache);
}

void WireLayer::setWires(std::vector<DrawnWire> wires) {
    const auto looks = [](const DrawnWire& wire) {
        return std::tie(wire.path, wire.carried, wire.wanted, wire.lit, wire.faint);
    };
    QRectF changed;
    for (std::size_t index = 0; index < std::max(wires.size(), m_wires.size()); ++index) {
        const DrawnWire* before = index < m_wires.size() ? &m_wires[index] : nullptr;
        const DrawnWire* after = index < wires.size() ? &wires[index] : nullptr;
        if (before == nullptr || after == nullptr || looks(*before) != looks(*after)) {
            changed |= (before ? before->path.bounds() : QRectF()) | (after ? after->path.bounds() : QRectF());
        }
    }
    m_wires = std::move(wires);
    if (changed.isNull()) {
        return;
    }
    // Other bounds would have every wire stroked again, so they only grow, and with room to spare.
    if (!m_bounds.contains(changed)) {
        prepareGeometryChange();
        m_bounds |= changed.adjusted(-spareRoom, -spareRoom, spareRoom, spareRoom);
        update();
    }
    update(changed);
}

const DrawnWire* WireLayer::wireAcross(const QRectF& area) const {
    constexpr double stride = 3;
    const DrawnWire* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const DrawnWire& wire : m_wires) {
        if (!wire.path.bounds().intersects(area)) {
            continue;
        }
        const int steps =
            static_cast<int>(std::min((wire.path.bounds().width() + wire.path.bounds().height()) / stride, 4000.0));
        for (int step = 0; step <= steps; ++step) {
            const QPointF point = wire.path.pointAt(static_cast<double>(step) / steps);
            if (const double distance = QLineF(point, area.center()).length();
                area.contains(point) && distance < least) {
                least = distance;
                nearest = &wire;
            }
        }
    }
    return nearest;
}

void WireLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    const double zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    const bool isHairline = wireWidth * zoom * painter->device()->devicePixelRatio() < widestHairline;
    for (const DrawnWire& wire : m_wires) {
        if (wire.path.bounds().intersects(option->exposedRect)) {
            const double width = isHairline ? 0 : wire.lit ? litWireWidth : wireWidth;
            painter->setPen(QPen(brushOf(wire, !isHairline), width, Qt::SolidLine, Qt::FlatCap));
            painter->drawPolyline(wire.path.polyline(zoom));
        }
    }
}

} // namespace nacre
