#include "widgets/controls/reset_key.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace nacre {
namespace {

/// It watches the whole application while the pointer is over its control, since keys go to the focus.
class ResetKey : public QObject {
public:
    ResetKey(QWidget& control, std::function<void()> reset)
        : QObject(&control), m_control(control), m_reset(std::move(reset)) {
        control.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (watched == &m_control && type == QEvent::Enter) {
            qApp->installEventFilter(this);
        } else if (watched == &m_control && (type == QEvent::Leave || type == QEvent::Hide)) {
            qApp->removeEventFilter(this);
        }
        if ((type != QEvent::KeyPress && type != QEvent::ShortcutOverride) ||
            !isReset(qobject_cast<QWidget*>(watched), *static_cast<QKeyEvent*>(event))) {
            return false;
        }
        event->accept();
        // A key that is held down to empty a text field must not go on to reset anything.
        if (type == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            m_reset();
        }
        return true;
    }

private:
    bool isReset(const QWidget* receiver, const QKeyEvent& key) const {
        const QWidget* focus = QApplication::focusWidget();
        const bool isTyping = focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled) &&
                              (focus->inherits("QLineEdit") || focus->inherits("QPlainTextEdit"));
        return key.key() == Qt::Key_Backspace && key.modifiers() == Qt::NoModifier && !isTyping &&
               receiver != nullptr && receiver->window() == m_control.window();
    }

    QWidget& m_control;
    std::function<void()> m_reset;
};

} // namespace

void onResetKey(QWidget& control, std::function<void()> reset) {
    new ResetKey(control, std::move(reset));
}

} // namespace nacre
