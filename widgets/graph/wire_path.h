// The curve that a wire takes, and how it finds its way between boxes.
#pragma once

#include <QPolygonF>

#include <span>

namespace nacre {

/// Smooth bends from point to point, level at each.
struct WirePath {
    QPolygonF points; ///< At least two.

    /// `share` runs from 0 to 1.
    QPointF pointAt(double share) const;
    QRectF bounds() const;
    /// Close enough to the curve at that zoom.
    QPolygonF polyline(double zoom) const;

    bool operator==(const WirePath&) const = default;
};

/// A wire that ran behind a box would seem to end there, so it passes above or below. `boxes` are sorted by their left
/// edges.
WirePath routeWire(const QPointF& from, const QPointF& to, std::span<const QRectF> boxes);

} // namespace nacre
