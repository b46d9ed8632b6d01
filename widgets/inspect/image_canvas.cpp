#include "widgets/inspect/image_canvas.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QPainter>
#include <QWheelEvent>
#include <QtMath>

#include <cmath>

namespace nacre {
namespace {

QBrush checkers() {
    constexpr int side = 8;
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(theme::raised);
    QPainter painter(&tile);
    painter.fillRect(0, 0, side, side, theme::outline);
    painter.fillRect(side, side, side, side, theme::outline);
    painter.end();
    return tile;
}

} // namespace

ImageCanvas::ImageCanvas() {
    setAccessibleName(tr("Image"));
    setMinimumSize(240, 240);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::StrongFocus);
    addAction(tr("Fit the Image"), Qt::Key_F, this, &ImageCanvas::fit);
}

void ImageCanvas::setPictures(std::vector<QImage> pictures) {
    if (m_pictures.empty() || pictures.empty() || pictures.front().size() != m_pictures.front().size()) {
        m_area.reset();
    }
    m_pictures = std::move(pictures);
    update();
}

void ImageCanvas::setMessage(const QString& message) {
    m_message = message;
    setPictures({});
}

void ImageCanvas::fit() {
    m_area.reset();
    update();
}

QRectF ImageCanvas::imageArea() const {
    constexpr QSizeF margins(16, 16);
    QRectF fitted({}, m_pictures.empty()
                          ? QSizeF(0, 0)
                          : QSizeF(m_pictures.front().size()).scaled(size() - margins, Qt::KeepAspectRatio));
    fitted.moveCenter(QRectF(rect()).center());
    return m_area.value_or(fitted);
}

void ImageCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    if (m_pictures.empty()) {
        painter.setPen(theme::dimText);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    const QRectF area = imageArea();
    const double pixels = area.width() * devicePixelRatio();
    auto picture = m_pictures.begin();
    while (picture + 1 != m_pictures.end() && picture[1].width() >= pixels) {
        ++picture;
    }
    const QRectF seen = area & QRectF(rect());
    const double scale = picture->width() / area.width();
    painter.fillRect(seen, checkers());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, picture->width() > pixels);
    const double scaleDown = picture->height() / area.height();
    painter.drawImage(seen, *picture,
                      QTransform::fromScale(scale, scaleDown).mapRect(seen.translated(-area.topLeft())));
}

void ImageCanvas::mousePressEvent(QMouseEvent* event) {
    m_lastPointer = event->position();
}

void ImageCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF move = event->position() - std::exchange(m_lastPointer, event->position());
    if (m_pictures.empty()) {
        return;
    }
    if (event->buttons() != Qt::NoButton) {
        m_area = imageArea().translated(move);
        update();
    }
    const QImage& whole = m_pictures.front();
    const QPointF place = (event->position() - imageArea().topLeft()) * (whole.width() / imageArea().width());
    const QPoint texel(qFloor(place.x()), qFloor(place.y()));
    Q_EMIT pointedAt(whole.valid(texel) ? std::optional(texel) : std::nullopt);
}

void ImageCanvas::mouseDoubleClickEvent(QMouseEvent*) {
    fit();
}

void ImageCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerWheelUnit = 1.002;
    constexpr double smallestSide = 32;
    constexpr double largestTexel = 512;
    if (m_pictures.empty()) {
        return;
    }
    const QRectF area = imageArea();
    const double least = std::min(smallestSide / std::max(area.width(), area.height()), 1.0);
    const double most = std::max(largestTexel * m_pictures.front().width() / area.width(), 1.0);
    const double factor = std::clamp(std::pow(zoomPerWheelUnit, event->angleDelta().y()), least, most);
    m_area = QRectF(event->position() + (area.topLeft() - event->position()) * factor, area.size() * factor);
    update();
}

void ImageCanvas::leaveEvent(QEvent*) {
    Q_EMIT pointedAt({});
}

} // namespace nacre
