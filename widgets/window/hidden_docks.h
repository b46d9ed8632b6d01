// Qt moves a dock that is behind another's tab out of the window, but leaves it visible, and so in Tab's way.
#pragma once

class QWidget;

namespace nacre {

bool isBehindATab(const QWidget& widget);

/// Tab and Shift+Tab then pass over what is behind a tab.
void skipHiddenDocks(QWidget& window);

} // namespace nacre
