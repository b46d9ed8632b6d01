// Gets rid of a widget from within an event.
#pragma once

#include <QWidget>

namespace nacre {

/// Hides it now and deletes it later, since one of its own handlers may be running.
inline void discard(QWidget& widget) {
    widget.hide();
    widget.deleteLater();
}

} // namespace nacre
