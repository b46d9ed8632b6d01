// The grid of a weave's draft, among its repeats. A click turns a crossing over, and a drag paints on.
#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace nacre {

/// It holds no draft of its own: it asks for one with `edited`, and shows what `setDraft` gives it.
class DraftCanvas : public QWidget {
    Q_OBJECT

public:
    DraftCanvas();

    const Draft& draft() const { return m_draft; }
    void setDraft(const Draft& draft);

    /// Crossings count from the draft's top left. Those beyond it are in its repeats.
    QRect areaOf(QPoint crossing) const;

Q_SIGNALS:
    void edited(const nacre::Draft& draft, nacre::Gesture gesture);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stroke {
        bool raisesWarp = false;
        QPoint last;
        Gesture gesture = noGesture;
    };

    QPoint crossingAt(QPoint point) const;
    /// The same crossing in the draft itself.
    QPoint homeOf(QPoint crossing) const;
    void paintThreads(QPainter& painter) const;
    void continueStroke(QPoint point);
    void requestCrossings(const QList<QPoint>& crossings, bool raisesWarp, Gesture gesture);

    Draft m_draft;
    QPoint m_cursor; ///< The crossing that the keys act on.
    bool m_showsCursor = false;
    std::optional<Stroke> m_stroke;
};

} // namespace nacre
