// The control that the keyboard has moved to: its outline, and its claim on Space.
#pragma once

class QApplication;
class QWidget;

namespace nacre::theme {

/// For every control, Qt's own included. A click takes the outline away. While a button or a list has it, Space
/// works that, whatever the key does in the rest of the window.
void outlineKeyboardFocus(QApplication& application);

/// Whether it has the focus from Tab or Shift+Tab, with no click since.
bool wasTabbedTo(const QWidget& widget);

} // namespace nacre::theme
