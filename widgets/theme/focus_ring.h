// The outline around the control that the keyboard has moved to.
#pragma once

class QApplication;
class QWidget;

namespace nacre::theme {

/// For every control, Qt's own included. A click takes the outline away.
void outlineKeyboardFocus(QApplication& application);

/// Whether it has the focus from Tab or Shift+Tab, with no click since.
bool wasTabbedTo(const QWidget& widget);

} // namespace nacre::theme
