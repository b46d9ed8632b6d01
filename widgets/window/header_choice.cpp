#include "widgets/window/header_choice.h"

#include "core/document/document.h"
#include "core/document/project_key.h"
#include "core/pack/name_header.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"

#include <QSettings>

namespace nacre {
namespace {

constexpr const char* settingsGroup = "header";

} // namespace

HeaderChoice::HeaderChoice(QWidget& window, const Document& document, QObject* parent)
    : QAction(tr("Ex&port a C++ Header Too…"), parent), m_window(window), m_document(document) {
    setCheckable(true);
    connect(this, &QAction::triggered, this, &HeaderChoice::choose);
    connect(&document, &Document::opened, this, &HeaderChoice::showChoice);
    showChoice();
}

Path HeaderChoice::file() const {
    return toPath(QSettings().value(projectKey(settingsGroup, m_document)).toString());
}

void HeaderChoice::choose(bool isWanted) {
    if (const Path chosen = isWanted ? askForFile() : Path(); chosen.empty()) {
        QSettings().remove(projectKey(settingsGroup, m_document));
    } else {
        QSettings().setValue(projectKey(settingsGroup, m_document), toQt(chosen));
    }
    showChoice();
}

Path HeaderChoice::askForFile() {
    const Path& folder = m_document.project().folder;
    // Nothing but an earlier header of names is ever replaced.
    const std::optional<Path> chosen = askForAnyName(
        m_window, tr("Choose where each export writes the header of names"), (folder / folder.filename()).concat(".h"),
        tr("Headers (*.h *.hpp)"), QFileDialog::DontConfirmOverwrite);
    return chosen && attempt(m_window, tr("Cannot Use That"), [&] { requireReplaceableHeader(*chosen); }) ? *chosen
                                                                                                          : Path();
}

void HeaderChoice::showChoice() {
    setChecked(!file().empty());
    setStatusTip(isChecked() ? tr("Each export writes the pack's names to %1").arg(toQt(file()))
                             : tr("Gives the game's code the names of materials and parameters as constants"));
}

} // namespace nacre
