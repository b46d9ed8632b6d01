// The flow map laid flat, with its repeats around it, to be painted, panned and zoomed.
#pragma once

#include "widgets/flowpaint/paint_canvas.h"

namespace nacre {

class MapCanvas : public PaintCanvas {
    Q_OBJECT

public:
    explicit MapCanvas(FlowPainter& painter);

    /// Where the map lies in the widget.
    QRectF mapArea() const;

protected:
    std::shared_ptr<const PaintSurface> surfaceAt(QPointF position) const override;
    void paintBetween(const Pointer& from, const Pointer& to) override;
    QPolygonF ringAt(QPointF position, const QPolygonF& circle) const override;
    void drawMap(QPainter& painter, const FlowMap& map) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addViewKeys();
    void zoomAbout(QPointF place, double factor);
    glm::vec2 mapSize() const;
    FlatSurface flatSurface() const;
    void drawColors(QPainter& painter, const FlowMap& map) const;
    void drawArrows(QPainter& painter, const FlowMap& map) const;

    double m_zoom = 1; ///< At 1 the map just fits.
    QPointF m_panPixels;
    QPointF m_lastPointer;
};

} // namespace nacre
