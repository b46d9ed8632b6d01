// The questions and the error boxes of the window's commands.
#pragma once

#include "core/base/diagnostic.h"

#include <QFileDialog>
#include <QMessageBox>

#include <functional>

namespace nacre {

/// Cancel is always among the answers.
QMessageBox::StandardButton ask(QWidget& window, const QString& title, const QString& question,
                                QMessageBox::StandardButtons answers);

/// The dialog starts at `suggested`, and `filter` is such as "Pictures (*.png)". Nothing if it is cancelled.
std::optional<Path> askForAnyName(QWidget& window, const QString& title, const Path& suggested, const QString& filter,
                                  QFileDialog::Options options = {});
/// The same, but throws Error for a name with another extension than the suggested one's.
std::optional<Path> askWhereToSave(QWidget& window, const QString& title, const Path& suggested, const QString& filter,
                                   QFileDialog::Options options = {});

void showError(QWidget* parent, const QString& title, const Diagnostic& problem);

/// False, after a message, if `action` threw Error.
bool attempt(QWidget& window, const QString& title, const std::function<void()>& action);

} // namespace nacre
