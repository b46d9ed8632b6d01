// Shows an image flat. A drag moves it, the wheel zooms about the pointer, and F or a double click fits it.
#pragma once

#include <QWidget>

namespace nacre {

class ImageCanvas : public QWidget {
    Q_OBJECT

public:
    ImageCanvas();

    /// As `channelPictures` gives them. One of the last one's size keeps its place.
    void setPictures(std::vector<QImage> pictures);
    /// In place of a picture.
    void setMessage(const QString& message);
    /// Where the image lies in the widget.
    QRectF imageArea() const;

Q_SIGNALS:
    /// None beside the image.
    void pointedAt(std::optional<QPoint> texel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void fit();

    std::vector<QImage> m_pictures;
    QString m_message;
    std::optional<QRectF> m_area; ///< Until it is moved, the image fits the widget.
    QPointF m_lastPointer;
};

} // namespace nacre
