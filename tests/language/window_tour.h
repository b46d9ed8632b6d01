// Shows each part of the real window in turn, whatever its language.
#pragma once

#include <functional>

class QWidget;

namespace nacre::test {

/// Calls `visit` with the window for each of its tabs, with each section while it is open, and with each dialog and
/// popup. Qt's file dialogs are left out.
void tourTheWindow(const std::function<void(QWidget& shown)>& visit);

} // namespace nacre::test
