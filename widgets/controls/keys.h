// What a key means, for the controls that read keys themselves.
#pragma once

#include <QPoint>

namespace nacre {

inline bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Where an arrow key points, with Y down. Null for any other key.
inline QPoint wayOf(int key) {
    const auto along = [key](Qt::Key less, Qt::Key more) {
        return key == more ? 1 : key == less ? -1 : 0;
    };
    return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

} // namespace nacre
