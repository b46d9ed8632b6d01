#include "widgets/jobs/prompts.h"

#include "widgets/theme/text.h"

namespace nacre {

QMessageBox::StandardButton ask(QWidget& window, const QString& title, const QString& question,
                                QMessageBox::StandardButtons answers) {
    QMessageBox box(QMessageBox::NoIcon, title, question, answers | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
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
