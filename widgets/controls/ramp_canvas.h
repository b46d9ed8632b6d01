// What a gradient bar and a curve editor share: stops that are added, selected, dragged and removed.
#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace nacre {

/// It holds no ramp of its own: it asks for one with `edited`, and shows what `setRamp` gives it.
class RampCanvas : public QWidget {
    Q_OBJECT

public:
    const Ramp& ramp() const { return m_ramp; }
    void setRamp(const Ramp& ramp);
    /// An index into the ramp's stops.
    std::size_t selected() const { return std::min(m_selected, m_ramp.stops.size() - 1); }

    /// In the middle of the widest gap.
    void addStop();
    /// The selected one, unless it is the last.
    void removeStop();

    /// The middle of the stop's handle.
    virtual QPointF handleOf(const Stop& stop) const = 0;

Q_SIGNALS:
    void edited(const nacre::Ramp& ramp, nacre::Gesture gesture);
    void selectionChanged();
    /// By a double click or Enter, on the selected stop.
    void stopActivated();

protected:
    /// Leaves room for the handles at the ends.
    static constexpr double insetPixels = 7;

    RampCanvas();

    /// The stop that would leave the ramp as it is.
    virtual Stop stopOnRamp(double place) const = 0;
    /// `stop` with its handle moved to `point`.
    virtual Stop movedTo(Stop stop, const QPointF& point) const = 0;
    virtual double distance(const Stop& stop, const QPointF& point) const = 0;
    virtual void paintRamp(QPainter& painter) const = 0;
    virtual void paintHandle(QPainter& painter, const Stop& stop, const QColor& outline) const = 0;
    /// The ramp has changed, and no drag is under way.
    virtual void settle() {}

    double xOf(double place) const;
    /// Within 0 and 1, to three decimals.
    double placeAt(double x) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Ramp ramp; ///< With the dragged stop, even while that is dragged away.
        QPointF start;
        Gesture gesture = noGesture;
        bool hasMoved = false;
        bool isAway = false;
    };

    std::optional<std::size_t> stopNear(const QPointF& point) const;
    void select(std::size_t index);
    void selectNeighbour(int direction);
    void insert(const Stop& stop, Gesture gesture);
    void nudge(const QPointF& pixels);

    Ramp m_ramp{{Stop{}}};
    std::size_t m_selected = 0;
    std::optional<Drag> m_drag;
};

} // namespace nacre
