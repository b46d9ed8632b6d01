// Lists the shortcuts of all the actions under a window, so that the list cannot fall behind them.
#pragma once

#include <QDialog>

class QMainWindow;

namespace nacre {

class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(QMainWindow& window);
};

} // namespace nacre
