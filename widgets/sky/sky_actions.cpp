#include "widgets/sky/sky_actions.h"

#include "core/sky/sky_bake.h"
#include "core/texture/float_image_file.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"

#include <QFileDialog>
#include <QMenu>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(SkyActions)
};

void saveSky(QWidget& window, const Path& folder, const SkySettings& sky, JobRunner& jobs) {
    const QStringList filters{Words::tr("OpenEXR (*.exr)"), Words::tr("Radiance (*.hdr)")};
    QFileDialog dialog(&window, Words::tr("Save the Sky"), toQt(folder), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("exr");
    dialog.selectFile("sky.exr");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter == filters.front() ? "exr" : "hdr");
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    jobs.run(Words::tr("Saving the sky…"), Words::tr("Cannot Save the Sky"),
             [&jobs, sky, file = toPath(dialog.selectedFiles().front())] {
                 saveFloatImage(skyPanorama(sky), file);
                 return [&jobs, file] {
                     jobs.report(Words::tr("Saved %1").arg(toQt(file.filename())));
                 };
             });
}

} // namespace

QString labelOf(SkyPreset preset) {
    const std::array labels{Words::tr("Clear noon"), Words::tr("Golden hour"), Words::tr("Overcast"),
                            Words::tr("Storm"), Words::tr("Night")};
    return labels[static_cast<std::size_t>(preset)];
}

void addSaveSkyAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs) {
    QAction* action = menu.addAction(Words::tr("Save Sk&y as Panorama…"), &window, [&] {
        saveSky(window, document.project().folder, viewport.settings().lighting.sky, jobs);
    });
    const auto follow = [action, &viewport] {
        action->setEnabled(viewport.settings().environment == skyEnvironment);
    };
    follow();
    QObject::connect(&viewport, &Viewport::stagingChanged, action, follow);
}

} // namespace nacre
