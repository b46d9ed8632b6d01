// Backspace as the key that resets a control, while the pointer is over it or it has the focus.
#pragma once

#include <functional>

class QWidget;

namespace nacre {

/// Of nested controls the innermost gets the key. A text field that is being typed in keeps it.
void onResetKey(QWidget& control, std::function<void()> reset);

} // namespace nacre
