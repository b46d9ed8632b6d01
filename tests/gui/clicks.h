// Clicks in whatever window a widget has, such as a dialog's or a list's, through the window system's events.
#pragma once

#include "tests/support/patience.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QWindow>

#include <optional>
#include <stdexcept>

namespace nacre::test {

inline void clickOn(const QWidget& widget, std::optional<QPoint> point = {}) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), point.value_or(widget.rect().center())));
}

/// In the list of a box that has been opened.
inline void clickItem(const QComboBox& box, int item) {
    QAbstractItemView& list = *box.view();
    if (item < 0 || !QTest::qWaitForWindowExposed(list.window(), patienceMilliseconds)) {
        throw std::logic_error("no open list has that item: " + box.accessibleName().toStdString());
    }
    const QModelIndex index = box.model()->index(item, 0);
    list.scrollTo(index);
    const QRect row = list.visualRect(index) & list.viewport()->rect();
    // A list that has just opened takes no click until the pointer has left the place of the last.
    for (const int x : {row.left(), row.right(), row.center().x()}) {
        QTest::mouseMove(list.window()->windowHandle(),
                         list.viewport()->mapTo(list.window(), QPoint(x, row.center().y())));
    }
    clickOn(*list.viewport(), row.center());
}

} // namespace nacre::test
