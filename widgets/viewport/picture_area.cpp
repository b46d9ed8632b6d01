#include "widgets/viewport/picture_area.h"

#include "widgets/controls/key_action.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QGridLayout>
#include <QPainter>
#include <QWheelEvent>

#include <span>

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
    addCameraKeys();
}

void PictureArea::addCameraKeys() {
    constexpr float orbitStep = 1 / 44.0F; // Five degrees.
    constexpr float panStep = 0.025F;
    constexpr float zoomStep = 1.1F;
    struct Arrow {
        Qt::Key key;
        glm::vec2 way; ///< Each key does what a drag that way does.
        QString orbit;
        QString pan;
        QString turn;
    };
    const std::array<Arrow, 4> arrows{{
        {Qt::Key_Left, {-1, 0}, tr("Orbit Left"), tr("Pan Left"), tr("Turn the Environment Left")},
        {Qt::Key_Right, {1, 0}, tr("Orbit Right"), tr("Pan Right"), tr("Turn the Environment Right")},
        {Qt::Key_Up, {0, -1}, tr("Orbit Up"), tr("Pan Up"), {}},
        {Qt::Key_Down, {0, 1}, tr("Orbit Down"), tr("Pan Down"), {}},
    }};
    for (const Arrow& arrow : arrows) {
        addKeyAction(*this, arrow.orbit, {arrow.key, Qt::ALT | arrow.key},
                     [this, way = arrow.way] { Q_EMIT orbited(way * orbitStep); });
    }
    for (const Arrow& arrow : arrows) {
        addKeyAction(*this, arrow.pan, {Qt::CTRL | arrow.key},
                     [this, way = arrow.way] { Q_EMIT panned(way * panStep); });
    }
    addKeyAction(*this, tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { Q_EMIT zoomed(zoomStep); });
    addKeyAction(*this, tr("Zoom Out"), {Qt::Key_Minus}, [this] { Q_EMIT zoomed(1 / zoomStep); });
    for (const Arrow& arrow : std::span(arrows).first(2)) {
        addKeyAction(*this, arrow.turn, {Qt::SHIFT | arrow.key},
                     [this, way = arrow.way] { Q_EMIT environmentTurned(way * orbitStep, m_gesture); });
    }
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
    canvas.addActions(actions());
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

void PictureArea::paintHints(QPainter& painter) const {
    constexpr int leastWidth = 400;
    if (width() < leastWidth) {
        return;
    }
    const QString hints = m_painting ? tr("Drag, or Shift+arrows: paint\nArrows: move the brush\n"
                                          "Alt-drag, or Alt+arrows: orbit\nMiddle-drag, or Ctrl+arrows: pan\n"
                                          "Wheel, or + and −: zoom")
                                     : tr("Drag, or arrows: orbit\nMiddle-drag, or Ctrl+arrows: pan\n"
                                          "Right-drag, or Shift+arrows: turn the environment\nWheel, or + and −: zoom");
    const QRect place = painter.boundingRect(rect().adjusted(14, 0, 0, -12), Qt::AlignBottom, hints);
    // A sky or a panorama behind them may have any brightness.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::panel, 190));
    painter.drawRoundedRect(place.adjusted(-7, -5, 7, 5), 6, 6);
    painter.setPen(theme::dimText);
    painter.drawText(place, Qt::AlignBottom, hints);
}

void PictureArea::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    paintPicture(painter, m_picture);
    painter.setClipRect(0, 0, qRound(m_wipe * width()), height());
    paintPicture(painter, m_otherPicture);
    painter.setClipping(false);
    const bool cameByKeyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (underMouse() || cameByKeyboard || m_painting) {
        paintHints(painter);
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
    m_gesture = newGesture();
}

void PictureArea::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixels = event->position() - std::exchange(m_lastPointer, event->position());
    const glm::vec2 move(pixels.x() / height(), pixels.y() / height());
    const bool left = event->buttons().testFlag(Qt::LeftButton);
    if (event->buttons().testFlag(Qt::RightButton) || (left && event->modifiers().testFlag(Qt::ShiftModifier))) {
        Q_EMIT environmentTurned(move, m_gesture);
    } else if (event->buttons().testFlag(Qt::MiddleButton) ||
               (left && event->modifiers().testFlag(Qt::ControlModifier))) {
        Q_EMIT panned(move);
    } else if (left) {
        Q_EMIT orbited(move);
    }
}

void PictureArea::mouseReleaseEvent(QMouseEvent*) {
    m_gesture = newGesture();
}

void PictureArea::wheelEvent(QWheelEvent* event) {
    constexpr float zoomPerWheelUnit = 1.001F;
    Q_EMIT zoomed(std::pow(zoomPerWheelUnit, static_cast<float>(event->angleDelta().y())));
}

void PictureArea::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        m_gesture = newGesture();
    }
    QWidget::keyReleaseEvent(event);
}

} // namespace nacre
