// What painting on the flat map and on the model share: the mouse, the pen and the keys, the arrows and the brush's
// ring.
#pragma once

#include "widgets/flowpaint/flow_painter.h"

#include <QPixmap>
#include <QWidget>

class QSinglePointEvent;

namespace nacre {

/// It takes the left button and the pen's tip, where there is something to paint. The arrow keys move the brush, and
/// with Shift paint. Enter dabs. The rest goes to its parent.
class PaintCanvas : public QWidget {
    Q_OBJECT

protected:
    struct Pointer {
        QPointF position;
        float pressure = 1;
    };

    explicit PaintCanvas(FlowPainter& painter);

    FlowPainter& flowPainter() const { return m_painter; }
    /// Has `drawMap` called again.
    void redrawMap();
    static std::vector<QPointF> arrowPlaces(const QRectF& area);
    /// `velocity` is on the screen, with a length of 1 for full speed.
    static void drawArrow(QPainter& painter, QPointF place, glm::vec2 velocity);

    /// Null where a stroke cannot begin.
    virtual std::shared_ptr<const PaintSurface> surfaceAt(QPointF position) const = 0;
    /// The two are the same as a stroke begins.
    virtual void paintBetween(const Pointer& from, const Pointer& to) = 0;
    /// A point on the brush's rim for each of `circle`, which has a radius of 1. Empty where there is no brush.
    virtual QPolygonF ringAt(QPointF position, const QPolygonF& circle) const = 0;
    virtual void drawMap(QPainter& painter, const FlowMap& map) = 0;

    /// Where the keys have the brush, or would take it up.
    QPointF keyboardPlace() const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow(QSinglePointEvent& event, std::optional<float> penPressure);
    bool takes(const QKeyEvent& event) const;
    void strokeByKeys(QPointF from, QPointF to);
    void drawRing(QPainter& painter, QPointF position) const;

    FlowPainter& m_painter;
    QPixmap m_mapLayer; ///< Null when it is out of date.
    std::optional<QPointF> m_hover;
    std::optional<Pointer> m_last;          ///< While a stroke is under way.
    bool m_byPen = false;                   ///< Of that stroke. Some systems send a mouse event after each of a pen.
    std::optional<QPointF> m_keyboardPlace; ///< Of the brush, while the keys have it. In shares of the widget's size.
    QList<QAction*>
        m_brushKeys; ///< Never triggered: a stroke follows the keys that are held, so it reads their events.
    std::set<int> m_heldArrows;
    bool m_keysPaint = false; ///< Whether a stroke of the keys is under way.
};

} // namespace nacre
