#include "tests/language/keyboard_walk.h"

#include "tests/support/patience.h"
#include "widgets/theme/focus_ring.h"
#include "widgets/window/hidden_docks.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QLabel>
#include <QPlainTextEdit>
#include <QWindow>

namespace nacre::test {
namespace {

bool isAny(const QObject& object, std::initializer_list<const char*> classes) {
    return std::ranges::any_of(classes, [&](const char* name) { return object.inherits(name); });
}

bool isControl(const QWidget& widget) {
    // The keys of what these belong to work them.
    const bool isPart = isAny(widget, {"QScrollBar", "QHeaderView"}) ||
                        isAny(*widget.parent(), {"QLineEdit", "QTabBar", "QComboBox"}) ||
                        widget.focusProxy() == widget.parent();
    const bool isInteractive = isAny(widget, {"QAbstractButton", "QAbstractSlider", "QAbstractItemView", "QComboBox",
                                              "QLineEdit", "QPlainTextEdit", "QTabBar"});
    // A click on a page of controls only takes the focus from them, and one on a label selects its text.
    const bool isPassive = isAny(widget, {"QScrollArea", "QLabel"}) && widget.focusPolicy() == Qt::ClickFocus;
    return widget.isVisible() && widget.isEnabled() && !isPart && !isPassive &&
           (isInteractive || widget.focusPolicy() != Qt::NoFocus);
}

/// As Qt names it to a screen reader: by its own name, a button's text, or the label that it is the buddy of.
bool hasName(const QWidget& control) {
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    return !control.accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()) ||
           std::ranges::any_of(control.parent()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly),
                               [&](const QLabel* label) { return label->buddy() == &control; });
}

/// The arrow keys lead from one button of a group to the others.
bool isReachedWith(const QWidget& control, const QWidget& focused) {
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    const auto* other = qobject_cast<const QAbstractButton*>(&focused);
    return &control == &focused || control.focusProxy() == &focused ||
           (button != nullptr && other != nullptr && button->group() != nullptr && button->group() == other->group());
}

QString describe(const QWidget& control) {
    QStringList path;
    for (const QWidget* widget = &control; widget != nullptr;
         widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        path.prepend(widget->metaObject()->className() + (' ' + widget->objectName()).trimmed().prepend(' '));
    }
    return path.join("> ") + control.accessibleName();
}

} // namespace

Walk walkWithTab(QWidget& scope) {
    QWidget& window = *scope.window();
    if (window.windowType() != Qt::Popup) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window, patienceMilliseconds)) {
            return {0, {"It never got the focus: " + describe(window)}};
        }
    }
    QWidgetList left = scope.findChildren<QWidget*>();
    left.removeIf([&](const QWidget* widget) {
        return widget->window() != &window || !isControl(*widget) || isBehindATab(*widget);
    });
    Walk walk{left.size()};
    for (const QWidget* control : left) {
        if (!hasName(*control)) {
            walk.faults.push_back("No name: " + describe(*control));
        }
    }
    if (!scope.isWindow() && !left.empty()) {
        left.takeFirst()->setFocus();
    }
    std::set<const QWidget*> seen;
    while (!left.empty()) {
        const QWidget* before = QApplication::focusWidget();
        const auto* text = qobject_cast<const QPlainTextEdit*>(before);
        QTest::keyClick(window.windowHandle(), text != nullptr && !text->isReadOnly() ? Qt::Key_Escape : Qt::Key_Tab);
        const QWidget* focused = QApplication::focusWidget();
        if (focused == nullptr || !seen.insert(focused).second) {
            break;
        }
        if (isBehindATab(*focused) || (focused != before && !theme::wasTabbedTo(*focused))) {
            walk.faults.push_back("Unseen focus: " + describe(*focused));
        }
        left.removeIf([&](const QWidget* control) { return isReachedWith(*control, *focused); });
    }
    if (!left.empty()) {
        walk.faults.push_back(
            QString("Out of reach: %1 and %2 more").arg(describe(*left.front())).arg(left.size() - 1));
    }
    return walk;
}

} // namespace nacre::test
