#include "widgets/screenshot/screenshot_action.h"

#include "core/preview/sky_preview.h"
#include "core/shading/effect_programs.h"
#include "core/sky/sky_bake.h"
#include "core/stage/frame.h"
#include "core/stage/headless_context.h"
#include "core/stage/screenshot.h"
#include "widgets/jobs/job_progress.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/jobs/prompts.h"
#include "widgets/screenshot/screenshot_dialog.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"

#include <QMenu>

#include <algorithm>
#include <exception>

namespace nacre {
namespace {

struct Cancelled : std::exception {};

constexpr std::size_t progressSteps = 1000;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ScreenshotAction)
};

/// None if the user thinks better of it. Throws Error.
std::vector<Path> chooseFiles(QWidget& window, const Document& document, std::optional<int> turntableFrames) {
    const QString title = Words::tr("Save a Screenshot");
    const std::optional<Path> output = askWhereToSave(
        window, title, document.project().folder / (turntableFrames ? "turntable.png" : "screenshot.png"),
        Words::tr("Pictures (*.png)"), turntableFrames ? QFileDialog::DontConfirmOverwrite : QFileDialog::Options());
    if (!output) {
        return {};
    }
    std::vector<Path> files = screenshotFiles(*output, turntableFrames);
    const auto taken = std::ranges::find_if(files, [](const Path& file) { return QFile::exists(toQt(file)); });
    if (turntableFrames && taken != files.end() &&
        ask(window, title, Words::tr("Replace %1, and any later frame that is there?").arg(toQt(taken->filename())),
            QMessageBox::Yes) != QMessageBox::Yes) {
        return {};
    }
    return files;
}

/// The picture of one moment, whatever plays or reloads behind the dialogs.
struct Moment {
    Scene scene;
    std::optional<SkySettings> draftedSky; ///< Where the scene holds only a draft of its sky.
};

Moment momentOf(const Viewport& viewport) {
    const ViewportSettings& settings = viewport.settings();
    Scene scene = viewport.preview().paintedScene();
    const bool isDraft = scene.environment.sky && viewport.sky().busy();
    return {std::move(scene), isDraft ? std::optional(settings.lighting.sky) : std::nullopt};
}

/// Gives the line for the status bar.
QString draw(const Moment& moment, const View& view, const std::vector<Path>& files, JobProgress& progress) {
    Scene scene = moment.scene;
    if (moment.draftedSky) {
        scene.environment = bakeSky(*moment.draftedSky);
    }
    addEffectPrograms(scene, view);
    const HeadlessContext context;
    gl::Device device;
    try {
        saveScreenshots(device, scene, view, files, [&](double share) {
            progress.done = static_cast<std::size_t>(share * (progressSteps - 1));
            if (!progress.wanted) {
                throw Cancelled();
            }
        });
    } catch (const Cancelled&) {
        return Words::tr("The screenshot was cancelled");
    }
    const QString first = toQt(files.front().filename());
    return files.size() == 1 ? Words::tr("Saved %1").arg(first)
                             : Words::tr("Saved %1 frames, from %2").arg(files.size()).arg(first);
}

void saveScreenshot(QWidget& window, const Document& document, const Viewport& viewport, JobRunner& jobs) {
    const View shown = viewport.viewWithEffects();
    const std::shared_ptr<const Scene> built = viewport.preview().scene();
    if (!built || !built->viewerPrograms.contains(resolveProgramName(effectiveToneMap(shown)))) {
        jobs.report(Words::tr("There is no picture to save yet"));
        return;
    }
    const Moment moment = momentOf(viewport);
    ScreenshotDialog dialog(shown, &window);
    const std::vector<Path> files = dialog.exec() == QDialog::Accepted
                                        ? chooseFiles(window, document, dialog.turntableFrames())
                                        : std::vector<Path>();
    if (files.empty()) {
        return;
    }
    const QString status = Words::tr("Drawing the screenshot…");
    const auto progress = showJobProgress(window, Words::tr("Screenshot"), status, progressSteps);
    jobs.run(status, Words::tr("Cannot Save the Screenshot"), [&jobs, progress, moment, files, view = dialog.view()] {
        return [&jobs, outcome = draw(moment, view, files, *progress)] {
            jobs.report(outcome);
        };
    });
}

} // namespace

void addScreenshotAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs) {
    // The last edit may need other programs, so the scene that has them is waited for.
    auto* waiting = new QTimer(&window);
    waiting->setInterval(std::chrono::milliseconds(10));
    const auto saveOnceBuilt = [&, waiting] {
        if (viewport.preview().building() || viewport.sky().isOutdated()) {
            waiting->start();
        } else {
            waiting->stop();
            attempt(window, Words::tr("Cannot Save the Screenshot"),
                    [&] { saveScreenshot(window, document, viewport, jobs); });
        }
    };
    QObject::connect(waiting, &QTimer::timeout, &window, saveOnceBuilt);
    menu.addAction(Words::tr("Save Scree&nshot…"), {Qt::Key_F12}, &window, saveOnceBuilt);
}

} // namespace nacre
