// The line between two pictures, with a name on each side. It is dragged, or moved with the arrow keys.
#pragma once

#include <QWidget>

class QLabel;

namespace nacre {

class WipeHandle : public QWidget {
    Q_OBJECT

public:
    /// It keeps its place in `area` as that is resized.
    explicit WipeHandle(QWidget& area);

    /// Of the area's width, which lies to its left.
    double share() const { return m_share; }
    void setNames(const QString& left, const QString& right);
    void setVisible(bool visible) override;

Q_SIGNALS:
    void moved(double share);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setShare(double share);
    void place();

    double m_share = 0.5;
    double m_grip = 0; ///< From the line to where it was taken hold of.
    QLabel* m_left;
    QLabel* m_right;
};

} // namespace nacre
