// Shows the preview's picture, and turns the mouse and the keys into camera moves.
#pragma once

#include "core/document/document.h"

#include <QWidget>
#include <glm/glm.hpp>

class QGridLayout;

namespace nacre {

class PictureArea : public QWidget {
    Q_OBJECT

public:
    PictureArea();

    const QImage& picture() const { return m_picture; }
    void setPicture(const QImage& picture);
    /// It takes the picture's place left of the wipe, unless it is null.
    void setOtherPicture(const QImage& picture);
    const QImage& otherPicture() const { return m_otherPicture; }
    void setWipe(double shareOfWidth);
    /// A line over the picture, such as what is being loaded. Empty for none.
    void setNotice(const QString& notice);
    void addCornerControl(QWidget& control, Qt::Alignment corner = Qt::AlignRight | Qt::AlignBottom);
    /// Covers the picture, below the controls. While it has the focus, the keys that it leaves move the camera.
    void addCanvas(QWidget& canvas);
    void setPainting(bool painting);

Q_SIGNALS:
    /// Moves are in heights of this widget.
    void orbited(const glm::vec2& move);
    void panned(const glm::vec2& move);
    void environmentTurned(const glm::vec2& move, nacre::Gesture gesture);
    void zoomed(float factor);
    void frameWanted();
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void addCameraKeys();
    void paintPicture(QPainter& painter, const QImage& picture) const;
    void paintHints(QPainter& painter) const;

    QImage m_picture;
    QImage m_otherPicture;
    double m_wipe = 0.5;
    QString m_notice;
    QPointF m_lastPointer;
    Gesture m_gesture = newGesture(); ///< Of the drag, or of the key that is held.
    bool m_painting = false;
    QGridLayout* m_overlays;
};

} // namespace nacre
