// Finds a widget, shown or not, by its whole accessible name.
#pragma once

#include <QWidget>

#include <stdexcept>

namespace nacre::test {

template <typename Widget>
Widget& named(const QWidget& parent, const QString& name) {
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->accessibleName() == name) {
            return *widget;
        }
    }
    throw std::logic_error("nothing is named " + name.toStdString());
}

} // namespace nacre::test
