#include "widgets/jobs/prompts.h"

#include "core/base/files.h"
#include "widgets/theme/text.h"

namespace nacre {

QMessageBox::StandardButton ask(QWidget& window, const QString& title, const QString& question,
                                QMessageBox::StandardButtons answers) {
    QMessageBox box(QMessageBox::NoIcon, title, question, answers | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

std::optional<Path> askForAnyName(QWidget& window, const QString& title, const Path& suggested, const QString& filter,
                                  QFileDialog::Options options) {
    QFileDialog dialog(&window, title, toQt(suggested.parent_path()), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOptions(options);
    dialog.setDefaultSuffix(toQt(suggested.extension()));
    dialog.selectFile(toQt(suggested.filename()));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return toPath(dialog.selectedFiles().front());
}

std::optional<Path> askWhereToSave(QWidget& window, const QString& title, const Path& suggested, const QString& filter,
                                   QFileDialog::Options options) {
    std::optional<Path> output = askForAnyName(window, title, suggested, filter, options);
    if (const std::string extension = lowerCaseExtension(suggested);
        output && lowerCaseExtension(*output) != extension) {
        throw Error(*output, "its name must end in " + extension);
    }
    return output;
}

void showError(QWidget* parent, const QString& title, const Diagnostic& problem) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, toQt(describe(problem)), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget& window, const QString& title, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        showError(&window, title, error.diagnostic());
        return false;
    }
}

} // namespace nacre
