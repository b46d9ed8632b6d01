#include "widgets/window/hidden_docks.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>

namespace nacre {
namespace {

class Skipper final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::FocusIn || !watched->isWidgetType()) {
            return false;
        }
        const auto& widget = *static_cast<QWidget*>(watched);
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const bool isByTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        if (!isByTab || widget.window() != parent() || !isBehindATab(widget)) {
            return false;
        }
        // Straight to the window, so that no shortcut takes it.
        QKeyEvent again(QEvent::KeyPress, reason == Qt::TabFocusReason ? Qt::Key_Tab : Qt::Key_Backtab, {});
        parent()->event(&again);
        return true;
    }
};

} // namespace

bool isBehindATab(const QWidget& widget) {
    for (const QWidget* ancestor = &widget; !ancestor->isWindow(); ancestor = ancestor->parentWidget()) {
        if (qobject_cast<const QDockWidget*>(ancestor) != nullptr && ancestor->geometry().right() < 0) {
            return true;
        }
    }
    return false;
}

void skipHiddenDocks(QWidget& window) {
    qApp->installEventFilter(new Skipper(&window));
}

} // namespace nacre
