// Shows the preview's picture, and turns the mouse into camera moves.
#pragma once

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
    /// Covers the picture, below the controls.
    void addCanvas(QWidget& canvas);
    void setPainting(bool painting);

Q_SIGNALS:
    /// Moves are in heights of this widget.
    void orbited(const glm::vec2& move);
    void panned(const glm::vec2& move);
    void environmentTurned(const glm::vec2& move);
    void zoomed(float factor);
    void frameWanted();
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QImage& picture) const;

    QImage m_picture;
    QImage m_otherPicture;
    double m_wipe = 0.5;
    QString m_notice;
    QPointF m_lastPointer;
    bool m_painting = false;
    QGridLayout* m_overlays;
};

} // namespace nacre
