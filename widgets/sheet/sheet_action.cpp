#include "widgets/sheet/sheet_action.h"

#include "core/sheet/contact_sheet.h"
#include "widgets/jobs/job_progress.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"

#include <QMenu>

#include <algorithm>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(SheetAction)
};

/// The file dialog asks before the first page is replaced, and this before the others are.
std::optional<Path> chooseOutput(QWidget& window, const Project& project) {
    const QString title = Words::tr("Save a Contact Sheet");
    std::vector<Path> pages;
    attempt(window, title, [&] {
        if (const std::optional<Path> output =
                askWhereToSave(window, title, project.folder / "contact-sheet.png", Words::tr("Pictures (*.png)"))) {
            pages = sheetPages(project, *output);
        }
    });
    if (pages.empty()) {
        return std::nullopt;
    }
    const auto taken =
        std::find_if(pages.begin() + 1, pages.end(), [](const Path& page) { return QFile::exists(toQt(page)); });
    if (taken != pages.end()) {
        const QString question = Words::tr("The sheet has %1 pages. Replace %2, and any later page that is there?")
                                     .arg(QString::number(pages.size()), toQt(taken->filename()));
        if (ask(window, title, question, QMessageBox::Yes) != QMessageBox::Yes) {
            return std::nullopt;
        }
    }
    return pages.front();
}

/// Lit as the viewport is.
SheetRequest requestFor(const Project& project, const Viewport& viewport) {
    View view = viewport.view();
    // Its shots have cameras of their own, so the turntable must not carry the light off.
    const ViewportSettings& settings = viewport.settings();
    settings.lighting.applyTo(view, settings.environment == skyEnvironment);
    view.size = glm::ivec2(usualShotSide);
    return {project, shotsByDistance(view, settings.environment, settings.lighting.sky), sheetMesh, settings.quality};
}

/// Of the viewport it takes the tone map, the exposure and the quality.
SheetRequest skiesRequestFor(const Project& project, const Viewport& viewport) {
    const ViewportSettings& settings = viewport.settings();
    std::vector<Shot> shots = shotsBySky(
        {.size = glm::ivec2(usualShotSide), .exposureStops = settings.exposureStops, .toneMap = settings.toneMap});
    return {project, std::move(shots), sheetMesh, settings.quality};
}

void saveSheet(QWidget& window, const SheetRequest& request, JobRunner& jobs) {
    const Project& project = request.project;
    const std::optional<Path> output = chooseOutput(window, project);
    if (!output) {
        return;
    }
    const auto progress = showJobProgress(window, Words::tr("Contact Sheet"), Words::tr("Drawing the contact sheet…"),
                                          project.members.size());
    Job draw = [&jobs, progress, output = *output, request] {
        const SheetOutcome outcome = writeContactSheet(request, output, [&](std::size_t drawn) {
            progress->done = drawn;
            return progress->wanted.load();
        });
        const auto pages = static_cast<int>(outcome.pages.size());
        const bool isWhole = outcome.pages == sheetPages(request.project, output);
        const QString status = !isWhole ? Words::tr("The contact sheet was cancelled")
                               : pages == 1
                                   ? Words::tr("Saved %1").arg(toQt(output.filename()))
                                   : Words::tr("Saved %1 pages, from %2").arg(pages).arg(toQt(output.filename()));
        return [&jobs, status, problems = outcome.problems] {
            jobs.report(status, problems);
        };
    };
    jobs.run(Words::tr("Drawing the contact sheet…"), Words::tr("Cannot Save the Contact Sheet"), std::move(draw));
}

} // namespace

void addSheetAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs) {
    menu.addAction(Words::tr("Save Contact S&heet…"), &window,
                   [&] { saveSheet(window, requestFor(document.project(), viewport), jobs); });
    menu.addAction(Words::tr("Save Contact Sheet across S&kies…"), &window,
                   [&] { saveSheet(window, skiesRequestFor(document.project(), viewport), jobs); });
}

} // namespace nacre
