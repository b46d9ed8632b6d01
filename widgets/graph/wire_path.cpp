#include "widgets/graph/wire_path.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace nacre {
namespace {

constexpr double clearance = 7;

/// How far a bend runs level from each of its ends.
double handleOf(const QPointF& from, const QPointF& to) {
    const double across = to.x() - from.x();
    return across >= 0 ? std::clamp(across / 2, 20.0, 220.0) : std::min(40 - across / 3, 160.0);
}

QPointF pointOnBend(const QPointF& from, const QPointF& to, double share) {
    const double rest = 1 - share;
    const double eased = share * share * (3 - 2 * share);
    return from + (to - from) * eased + QPointF(handleOf(from, to) * 3 * share * rest * (rest - share), 0);
}

bool liesBetween(const QRectF& box, const QPointF& from, const QPointF& to) {
    return box.left() > from.x() + clearance && box.right() < to.x() - clearance;
}

bool isCrossed(const QRectF& box, const QPointF& from, const QPointF& to) {
    if (box.bottom() < std::min(from.y(), to.y()) || box.top() > std::max(from.y(), to.y())) {
        return false;
    }
    constexpr int samples = 32;
    for (int index = 0; index < samples; ++index) {
        const QRectF piece(pointOnBend(from, to, index / double{samples}),
                           pointOnBend(from, to, (index + 1) / double{samples}));
        if (piece.normalized().adjusted(-1, -1, 1, 1).intersects(box)) {
            return true;
        }
    }
    return false;
}

/// The height at which to pass the boxes above and below `box`, with the least way round.
double freeLane(const QRectF& box, const QPointF& from, const QPointF& to, std::span<const QRectF> boxes) {
    std::vector<QRectF> column;
    std::ranges::copy_if(boxes, std::back_inserter(column),
                         [&](const QRectF& other) { return other.left() < box.right() && other.right() > box.left(); });
    double best = box.top();
    double least = std::numeric_limits<double>::infinity();
    for (const QRectF& edge : column) {
        for (const double lane : {edge.top() - clearance, edge.bottom() + clearance}) {
            const double detour = std::pow(lane - from.y(), 2) + std::pow(lane - to.y(), 2);
            const auto blocks = [&](const QRectF& other) {
                return lane > other.top() - 2 && lane < other.bottom() + 2;
            };
            if (detour < least && std::ranges::none_of(column, blocks)) {
                least = detour;
                best = lane;
            }
        }
    }
    return best;
}

void appendWay(QPolygonF& points, const QPointF& to, std::span<const QRectF> boxes) {
    const QPointF from = points.back();
    const auto hit = std::ranges::find_if(
        boxes, [&](const QRectF& box) { return liesBetween(box, from, to) && isCrossed(box, from, to); });
    if (hit == boxes.end()) {
        points << to;
        return;
    }
    // Wires that share a lane lie a little apart.
    const double lane = freeLane(*hit, from, to, boxes) + std::fmod(std::abs(to.y()), 7.0) - 3;
    appendWay(points, {hit->left(), lane}, boxes);
    points << QPointF(hit->right(), lane);
    appendWay(points, to, boxes);
}

} // namespace

QPointF WirePath::pointAt(double share) const {
    const double along = share * static_cast<double>(points.size() - 1);
    const qsizetype bend = std::min(static_cast<qsizetype>(along), points.size() - 2);
    return pointOnBend(points[bend], points[bend + 1], along - static_cast<double>(bend));
}

QRectF WirePath::bounds() const {
    constexpr double halfAStroke = 3;
    const double overhang = handleOf(points.front(), points.back()) / 3 + halfAStroke;
    return points.boundingRect().adjusted(-overhang, -halfAStroke, overhang, halfAStroke);
}

QPolygonF WirePath::polyline(double zoom) const {
    QPolygonF line{points.front()};
    for (qsizetype bend = 0; bend + 1 < points.size(); ++bend) {
        const QPointF& from = points[bend];
        const QPointF& to = points[bend + 1];
        const double turn = (std::abs(to.y() - from.y()) + (to.x() < from.x() ? handleOf(from, to) : 0)) * zoom;
        const int pieces = std::clamp(static_cast<int>(std::sqrt(turn) * 2.2), 1, 48);
        for (int index = 1; index <= pieces; ++index) {
            line << pointOnBend(from, to, static_cast<double>(index) / pieces);
        }
    }
    return line;
}

WirePath routeWire(const QPointF& from, const QPointF& to, std::span<const QRectF> boxes) {
    WirePath path{QPolygonF{from}};
    appendWay(path.points, to, boxes);
    return path;
}

} // namespace nacre
