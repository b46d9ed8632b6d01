#include "widgets/controls/scrub_field.h"

#include "widgets/controls/keys.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTimer>
#include <QToolTip>

namespace nacre {
namespace {

constexpr double dragThresholdPixels = 3;
constexpr double fineRate = 0.1;
constexpr int textMargin = 7;
constexpr int narrowPixels = 72;
constexpr int refusalMilliseconds = 1200;
constexpr double largest = std::numeric_limits<float>::max();

bool beginsNumber(const QKeyEvent& event) {
    const bool isShortcut = (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == Qt::ControlModifier;
    return !isShortcut && event.text().size() == 1 && QString("0123456789-+*/.,(").contains(event.text());
}

} // namespace

ScrubField::ScrubField(Format format) : m_format(std::move(format)) {
    setCursor(Qt::SizeHorCursor);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ScrubField::setValue(double value, bool mixed) {
    if (value != m_value || mixed != m_mixed) {
        m_value = value;
        m_mixed = mixed;
        setAccessibleDescription(text());
        update();
    }
}

void ScrubField::setRanges(const Range& soft, const Range& hard) {
    m_format.softRange = soft;
    m_format.hardRange = hard;
    update();
}

QString ScrubField::text() const {
    if (m_mixed) {
        return tr("Mixed");
    }
    const bool isWhole = m_format.wholeSteps && m_value == std::round(m_value);
    const int digits = isWhole ? 0 : std::max(decimals(), m_format.wholeSteps ? 2 : 0);
    // A number that would read as zero, or overflow the field, gets an exponent.
    const bool fits = m_value == 0 || (std::abs(m_value) >= std::pow(10, -digits) / 2 && std::abs(m_value) < 1e7);
    return (fits ? QString::number(m_value, 'f', digits) : QString::number(m_value, 'g', 2)) + m_format.unit;
}

double ScrubField::changed(double current, const NumberChange& change) const {
    // Twelve digits drop the noise of binary fractions, as in 0.1 + 0.2. Adding zero turns -0 into 0.
    const double value = QString::number(std::clamp(change.appliedTo(current), -largest, largest), 'g', 12).toDouble();
    return std::clamp(value, m_format.hardRange.lowest, m_format.hardRange.highest) + 0.0;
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
    bar.addRect(QRectF(QPointF(across(0), 0), QPointF(across(m_mixed ? 0 : m_value), height())).normalized());
    painter.fillPath(shape.intersected(bar), theme::withAlpha(theme::accent, m_drag || underMouse() ? 84 : 56));
    if (m_showsRefusal || underMouse() || hasFocus()) {
        painter.strokePath(shape, m_showsRefusal ? theme::error : hasFocus() ? theme::faintText : theme::outline);
    }

    // A narrow field gives up its last zeros, then its margins, then its prefix.
    QString number = text();
    const auto spare = [&] {
        return width() - fontMetrics().horizontalAdvance(m_format.prefix + ' ' + number);
    };
    constexpr int leastMargin = 4;
    const bool isNarrow = !m_format.prefix.isEmpty() && width() < narrowPixels;
    while (isNarrow && number.contains('.') && !number.contains('e') &&
           (number.endsWith('0') || number.endsWith('.'))) {
        number.chop(1);
    }
    const int margin = std::clamp(spare() / 2, leastMargin, textMargin);
    const QRect textArea = rect().adjusted(margin, 0, -margin, 0);
    painter.setPen(theme::dimText);
    painter.drawText(textArea, Qt::AlignVCenter, spare() < leastMargin ? QString() : m_format.prefix);
    painter.setPen(!isEnabled() ? theme::faintText : m_mixed ? theme::dimText : theme::text);
    painter.drawText(textArea, Qt::AlignVCenter | Qt::AlignRight, number);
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
    const bool fine = event->modifiers().testFlag(Qt::ShiftModifier);
    const double rate = fine ? fineRate : 1;
    m_drag->lastX = event->position().x();
    m_drag->value =
        std::clamp(m_drag->value + rate * span() * moved / width(), m_drag->range.lowest, m_drag->range.highest);
    const double steps = m_format.wholeSteps && !fine ? 1 : std::pow(10, decimals());
    propose({std::round(m_drag->value * steps) / steps}, m_drag->gesture);
}

void ScrubField::mouseReleaseEvent(QMouseEvent*) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->gesture == noGesture) {
        beginTyping();
    }
    update();
}

void ScrubField::keyPressEvent(QKeyEvent* event) {
    if (isEnter(event->key())) {
        beginTyping();
    } else if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left) {
        step(event->key() == Qt::Key_Right ? 1 : -1, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (beginsNumber(*event)) {
        beginTyping(event->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool ScrubField::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        if (!applyTyped()) {
            refuseTyped();
        }
        endTyping();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        endTyping();
        return true;
    }
    if (isEnter(key) || key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        if (!applyTyped()) {
            refuseTyped();
            return true;
        }
        endTyping();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            focusNextPrevChild(key == Qt::Key_Tab);
        }
        return true;
    }
    return false;
}

int ScrubField::decimals() const {
    return std::clamp(3 - static_cast<int>(std::floor(std::log10(span() * 2))), 0, 6);
}

void ScrubField::propose(const NumberChange& change, Gesture gesture) {
    Q_EMIT edited(changed(m_value, change), gesture);
    Q_EMIT changeWanted(change, gesture);
}

void ScrubField::step(int direction, bool fine) {
    const double size = (m_format.wholeSteps ? 1 : std::pow(10, 1 - decimals())) * (fine ? fineRate : 1);
    propose(m_mixed ? NumberChange{direction * size, NumberChange::Kind::Add}
                    : NumberChange{std::round(m_value / size + direction) * size},
            noGesture);
}

void ScrubField::beginTyping(const QString& text) {
    if (m_editor == nullptr) {
        m_editor = new QLineEdit(this);
        m_editor->setAccessibleName(accessibleName());
        m_editor->installEventFilter(this);
        connect(m_editor, &QLineEdit::textChanged, this, [this] { theme::setRefused(*m_editor, false); });
    }
    m_editor->setGeometry(rect());
    m_editor->setText(text.isEmpty() && !m_mixed ? QString::number(m_value) : text);
    m_editor->setModified(!text.isEmpty());
    m_editor->show();
    m_editor->setFocus();
    if (text.isEmpty()) {
        m_editor->selectAll();
    }
}

bool ScrubField::applyTyped() {
    QString typed = m_editor->text().trimmed();
    if (!m_editor->isModified() || typed.isEmpty()) {
        return true;
    }
    if (const QString unit = m_format.unit.trimmed(); typed.endsWith(unit)) {
        typed.chop(unit.size());
    }
    const std::optional<NumberChange> change = parseArithmetic(typed.toStdString());
    if (!change || std::abs(change->appliedTo(m_value)) > largest) {
        return false;
    }
    m_editor->setModified(false);
    propose(*change, noGesture);
    return true;
}

void ScrubField::endTyping() {
    m_editor->setModified(false);
    theme::setRefused(*m_editor, false);
    if (m_editor->hasFocus()) {
        setFocus();
    }
    m_editor->hide();
}

void ScrubField::refuseTyped() {
    theme::setRefused(*m_editor, true);
    const QString reason = tr("“%1” is not a number. Try 0.5, 1/3, 2*pi, *2 or +=0.1.").arg(m_editor->text());
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(reason), this);
    m_showsRefusal = true;
    QTimer::singleShot(refusalMilliseconds, this, [this] {
        m_showsRefusal = false;
        update();
    });
}

} // namespace nacre
