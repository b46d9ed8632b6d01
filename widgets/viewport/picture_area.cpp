#include "widgets/viewport/picture_area.h"

#include "widgets/theme/theme.h"

#include <QAction>
#include <QGridLayout>
#include <QPainter>
#include <QWheelEvent>

namespace nacre {

PictureArea::PictureArea() : m_overlays(new QGridLayout(this)) {
    m_overlays->setContentsMargins({});
    setMinimumSize(160, 140);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_Hover);
    setAccessibleName(tr("Viewport"));
    QAction* frame = addAction(tr("Reset the Camera"), Qt::Key_F, this, &PictureArea::frameWanted);
    frame->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

void PictureArea::setPicture(const QImage& picture) {
    m_picture = picture;
    update();
}

void PictureArea::setOtherPicture(const QImage& picture) {
    m_otherPicture = picture;
    update();
}

void PictureArea::setWipe(double shareOfWidth) {
    m_wipe = shareOfWidth;
    update();
}

void PictureArea::setNotice(const QString& notice) {
    if (std::exchange(m_notice, notice) != notice) {
        setAccessibleDescription(notice);
        update();
    }
}

void PictureArea::addCornerControl(QWidget& control, Qt::Alignment corner) {
    auto* inset = new QVBoxLayout;
    inset->setContentsMargins(8, 8, 8, 8);
    inset->addWidget(&control, 0, corner);
    m_overlays->addLayout(inset, 0, 0);
}

void PictureArea::addCanvas(QWidget& canvas) {
    m_overlays->addWidget(&canvas, 0, 0);
    canvas.lower();
}

void PictureArea::setPainting(bool painting) {
    m_painting = painting;
    update();
}

void PictureArea::paintPicture(QPainter& painter, const QImage& picture) const {
    if (!picture.isNull()) {
        // During a resize the picture has the old shape: it is cropped, not stretched.
        QRectF area({}, QSizeF(picture.size()).scaled(size(), Qt::KeepAspectRatioByExpanding));
        area.moveCenter(QRectF(rect()).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area.toRect(), picture);
    }
}

void PictureArea::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    paintPicture(painter, m_picture);
    painter.setClipRect(0, 0, qRound(m_wipe * width()), height());
    paintPicture(painter, m_otherPicture);
    painter.setClipping(false);
    constexpr int leastWidthForHints = 400;
    if (underMouse() && width() >= leastWidthForHints) {
        const QString orbit =
            m_painting ? tr("Drag on the model: paint\nDrag beside it, or Alt-drag: orbit") : tr("Drag: orbit");
        const QString hints = orbit + tr("\nMiddle-drag: pan\nRight-drag: turn the environment\nWheel: zoom");
        const QRect place = painter.boundingRect(rect().adjusted(14, 0, 0, -12), Qt::AlignBottom, hints);
        // A sky or a panorama behind them may have any brightness.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::withAlpha(theme::panel, 190));
        painter.drawRoundedRect(place.adjusted(-7, -5, 7, 5), 6, 6);
        painter.setPen(theme::dimText);
        painter.drawText(place, Qt::AlignBottom, hints);
    }
    if (!m_notice.isEmpty()) {
        const QString text = fontMetrics().elidedText(m_notice, Qt::ElideRight, width() - 60);
        QRectF pill(0, 12, fontMetrics().horizontalAdvance(text) + 28, 26);
        pill.moveLeft((width() - pill.width()) / 2);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::outline);
        painter.setBrush(theme::withAlpha(theme::panel, 235));
        painter.drawRoundedRect(pill, 13, 13);
        painter.setPen(theme::text);
        painter.drawText(pill, Qt::AlignCenter, text);
    }
}

void PictureArea::resizeEvent(QResizeEvent*) {
    Q_EMIT resized();
}

void PictureArea::mousePressEvent(QMouseEvent* event) {
    m_lastPointer = event->position();
}

void PictureArea::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixels = event->position() - std::exchange(m_lastPointer, event->position());
    const glm::vec2 move(pixels.x() / height(), pixels.y() / height());
    const bool left = event->buttons().testFlag(Qt::LeftButton);
    if (event->buttons().testFlag(Qt::RightButton) || (left && event->modifiers().testFlag(Qt::ShiftModifier))) {
        Q_EMIT environmentTurned(move);
    } else if (event->buttons().testFlag(Qt::MiddleButton) ||
               (left && event->modifiers().testFlag(Qt::ControlModifier))) {
        Q_EMIT panned(move);
    } else if (left) {
        Q_EMIT orbited(move);
    }
}

void PictureArea::wheelEvent(QWheelEvent* event) {
    constexpr float zoomPerWheelUnit = 1.001F;
    Q_EMIT zoomed(std::pow(zoomPerWheelUnit, static_cast<float>(event->angleDelta().y())));
}

} // namespace nacre
