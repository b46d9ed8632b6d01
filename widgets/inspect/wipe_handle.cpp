#include "widgets/inspect/wipe_handle.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>

namespace nacre {
namespace {

constexpr int halfWidth = 12;

} // namespace

WipeHandle::WipeHandle(QWidget& area)
    : QWidget(&area), m_left(plainLabel({}, "wipeName")), m_right(plainLabel({}, "wipeName")) {
    setAccessibleName(tr("Wipe"));
    setCursor(Qt::SplitHCursor);
    setFocusPolicy(Qt::StrongFocus);
    for (QLabel* name : {m_left, m_right}) {
        name->setParent(&area);
        name->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    area.installEventFilter(this);
}

void WipeHandle::setNames(const QString& left, const QString& right) {
    constexpr int widestName = 130;
    m_left->setText(fontMetrics().elidedText(left, Qt::ElideLeft, widestName));
    m_right->setText(fontMetrics().elidedText(right, Qt::ElideLeft, widestName));
    place();
}

void WipeHandle::setVisible(bool visible) {
    QWidget::setVisible(visible);
    m_left->setVisible(visible);
    m_right->setVisible(visible);
}

void WipeHandle::setShare(double share) {
    m_share = std::clamp(share, 0.0, 1.0);
    place();
    Q_EMIT moved(m_share);
}

void WipeHandle::place() {
    constexpr int gap = 8;
    const int line = qRound(m_share * parentWidget()->width());
    setGeometry(line - halfWidth, 0, 2 * halfWidth, parentWidget()->height());
    m_left->adjustSize();
    m_right->adjustSize();
    m_left->move(line - gap - m_left->width(), gap);
    m_right->move(line + gap, gap);
}

bool WipeHandle::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void WipeHandle::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QColor color = hasFocus() ? theme::accent : theme::text;
    painter.fillRect(halfWidth - 1, 0, 1, height(), theme::withAlpha(theme::canvas, 150));
    painter.fillRect(halfWidth, 0, 1, height(), color);
    painter.setRenderHint(QPainter::Antialiasing);
    // Low down, so that it hides nothing of what is in the middle.
    painter.translate(halfWidth + 0.5, height() - 2.5 * halfWidth);
    painter.setPen(QPen(color, 1.2));
    painter.setBrush(theme::panel);
    painter.drawEllipse(QPointF(), halfWidth - 2, halfWidth - 2);
    for (const double side : {-1.0, 1.0}) {
        painter.drawPolyline(QPolygonF{{2.5 * side, -3.5}, {6 * side, 0}, {2.5 * side, 3.5}});
    }
}

void WipeHandle::mousePressEvent(QMouseEvent* event) {
    m_grip = event->position().x() - halfWidth;
}

void WipeHandle::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        setShare((mapToParent(event->position()).x() - m_grip) / parentWidget()->width());
    }
}

void WipeHandle::mouseReleaseEvent(QMouseEvent* event) {
    // Otherwise the picture would take it for a click on the model.
    event->accept();
}

void WipeHandle::mouseDoubleClickEvent(QMouseEvent*) {
    setShare(0.5);
}

void WipeHandle::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 0.02;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        setShare(m_share + (event->key() == Qt::Key_Left ? -step : step));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace nacre
