#include "widgets/controls/scrub_field.h"

#include "widgets/theme/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace nacre {
namespace {

constexpr double dragThresholdPixels = 3;
constexpr double fineRate = 0.1;
constexpr int textMargin = 7;

bool beginsNumber(const QKeyEvent& event) {
    return event.text().size() == 1 && QString("0123456789-.").contains(event.text());
}

} // namespace

ScrubField::ScrubField(Format format) : m_format(std::move(format)), m_editor(new QLineEdit(this)) {
    setCursor(Qt::SizeHorCursor);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_editor->hide();
    m_editor->installEventFilter(this);
}

void ScrubField::setValue(double value) {
    if (std::exchange(m_value, value) != value) {
        update();
    }
}

QSize ScrubField::sizeHint() const {
    return {90, theme::controlHeight};
}

QSize ScrubField::minimumSizeHint() const {
    return {48, theme::controlHeight};
}

bool ScrubField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && beginsNumber(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ScrubField::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    painter.fillPath(shape, theme::field);

    // The bar grows from zero, so that a signed value reads as one.
    const auto across = [&](double value) {
        return width() * std::clamp((value - m_format.softRange.lowest) / span(), 0.0, 1.0);
    };
    QPainterPath bar;
    bar.addRect(QRectF(QPointF(across(0), 0), QPointF(across(m_value), height())).normalized());
    painter.fillPath(shape.intersected(bar), theme::withAlpha(theme::accent, m_drag || underMouse() ? 84 : 56));
    if (underMouse() || hasFocus()) {
        painter.strokePath(shape, theme::outline);
    }

    const QRect textArea = rect().adjusted(textMargin, 0, -textMargin, 0);
    painter.setPen(theme::dimText);
    painter.drawText(textArea, Qt::AlignVCenter, m_format.prefix);
    painter.setPen(isEnabled() ? theme::text : theme::faintText);
    painter.drawText(textArea, Qt::AlignVCenter | Qt::AlignRight,
                     QString::number(m_value, 'f', decimals()) + m_format.unit);
}

void ScrubField::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    const Range& soft = m_format.softRange;
    const Range range{m_value < soft.lowest ? m_format.hardRange.lowest : soft.lowest,
                      m_value > soft.highest ? m_format.hardRange.highest : soft.highest};
    m_drag = Drag{event->position().x(), m_value, range};
}

void ScrubField::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        return;
    }
    const double moved = event->position().x() - m_drag->lastX;
    if (m_drag->gesture == noGesture) {
        if (std::abs(moved) < dragThresholdPixels) {
            return;
        }
        m_drag->gesture = newGesture();
    }
    const double rate = event->modifiers().testFlag(Qt::ShiftModifier) ? fineRate : 1;
    m_drag->lastX = event->position().x();
    m_drag->value =
        std::clamp(m_drag->value + rate * span() * moved / width(), m_drag->range.lowest, m_drag->range.highest);
    const double steps = std::pow(10, decimals());
    propose(std::round(m_drag->value * steps) / steps, m_drag->gesture);
}

void ScrubField::mouseReleaseEvent(QMouseEvent*) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->gesture == noGesture) {
        beginTyping(QString::number(m_value));
        m_editor->selectAll();
    }
    update();
}

void ScrubField::keyPressEvent(QKeyEvent* event) {
    const double step = std::pow(10, 1 - decimals());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        beginTyping(QString::number(m_value));
        m_editor->selectAll();
    } else if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left) {
        propose(std::round(m_value / step + (event->key() == Qt::Key_Right ? 1 : -1)) / (1 / step), noGesture);
    } else if (beginsNumber(*event)) {
        beginTyping(event->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool ScrubField::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        finishTyping(true);
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
            finishTyping(key != Qt::Key_Escape);
            setFocus();
            return true;
        }
    }
    return false;
}

int ScrubField::decimals() const {
    return std::clamp(3 - static_cast<int>(std::floor(std::log10(span() * 2))), 0, 6);
}

void ScrubField::propose(double value, Gesture gesture) {
    // Adding zero turns -0 into 0.
    Q_EMIT edited(std::clamp(value, m_format.hardRange.lowest, m_format.hardRange.highest) + 0.0, gesture);
}

void ScrubField::beginTyping(const QString& text) {
    m_editor->setGeometry(rect());
    m_editor->setText(text);
    m_editor->setModified(text != QString::number(m_value));
    m_editor->show();
    m_editor->setFocus();
}

void ScrubField::finishTyping(bool accept) {
    bool isNumber = false;
    const double typed = m_editor->text().remove(m_format.unit).replace(',', '.').toDouble(&isNumber);
    const bool changed = m_editor->isModified();
    m_editor->setModified(false);
    if (m_editor->hasFocus()) {
        setFocus();
    }
    m_editor->hide();
    if (accept && changed && isNumber && std::abs(typed) <= std::numeric_limits<float>::max()) {
        propose(typed, noGesture);
    }
}

} // namespace nacre
