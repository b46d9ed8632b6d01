// Finds widgets and commands by what a user would call them. Each throws if there is none.
#pragma once

#include <QAction>
#include <QWidget>

#include <stdexcept>

namespace nacre::test {

/// Shown or not, by its whole accessible name.
template <typename Widget>
Widget& named(const QWidget& parent, const QString& name) {
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->accessibleName() == name) {
            return *widget;
        }
    }
    throw std::logic_error("nothing is named " + name.toStdString());
}

/// The first visible one with that accessible name, object name or text. The mark of a shortcut is left out.
template <typename Widget = QWidget>
Widget& shown(const QWidget& parent, const QString& name) {
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->isVisible() && (widget->accessibleName() == name || widget->objectName() == name ||
                                    widget->property("text").toString().remove('&') == name)) {
            return *widget;
        }
    }
    throw std::logic_error("nothing in sight is named " + name.toStdString());
}

/// The mark of a shortcut is left out.
inline QAction& command(const QWidget& parent, const QString& text) {
    for (QAction* action : parent.findChildren<QAction*>()) {
        if (action->text().remove('&') == text) {
            return *action;
        }
    }
    throw std::logic_error("no command is called " + text.toStdString());
}

} // namespace nacre::test
