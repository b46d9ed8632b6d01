// The questions and the error boxes of the window's commands.
#pragma once

#include <QMessageBox>

#include <functional>

namespace nacre {

/// Cancel is always among the answers.
QMessageBox::StandardButton ask(QWidget& window, const QString& title, const QString& question,
                                QMessageBox::StandardButtons answers);

/// False, after a message, if `action` threw Error.
bool attempt(QWidget& window, const QString& title, const std::function<void()>& action);

} // namespace nacre
