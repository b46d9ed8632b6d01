#include "widgets/gltf/gltf_action.h"

#include "widgets/gltf/gltf_dialog.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/jobs/prompts.h"
#include "widgets/language/figures.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"

#include <QMenu>

namespace nacre {
namespace {

QString failureTitle() {
    return GltfDialog::tr("Cannot Export as glTF");
}

void exportCurrent(QWidget& window, const Document& document, const Viewport& viewport, JobRunner& jobs) {
    GltfDialog dialog({document.project(), document.current().file, viewport.settings().mesh}, &window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const GltfRequest request = dialog.request();
    const std::optional<Path> chosen =
        askWhereToSave(window, GltfDialog::tr("Export as glTF"), Path(request.material).replace_extension(glbExtension),
                       GltfDialog::tr("Binary glTF (*.glb)"));
    if (!chosen) {
        return;
    }
    const Path& output = *chosen;
    const QString name = toQt(output.filename());
    jobs.run(GltfDialog::tr("Exporting %1…").arg(name), failureTitle(), [&jobs, request, output, name]() -> Delivery {
        const GltfReport report = exportGltf(request, output);
        const QString status = !report.outsideFiles.empty()
                                   ? GltfDialog::tr("Exported %1, %2. Problems lists files from outside the project.")
                               : report.losses.empty()
                                   ? GltfDialog::tr("Exported %1, %2")
                                   : GltfDialog::tr("Exported %1, %2. Problems lists what differs.");
        Diagnostics warnings = report.outsideFiles;
        appendNew(warnings, report.losses);
        return [&jobs, status = status.arg(name, formatBytes(report.bytes)), warnings] {
            jobs.report(status, warnings);
        };
    });
}

} // namespace

void addGltfAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs) {
    QAction* action = menu.addAction(GltfDialog::tr("Export as &glTF…"), &window, [&] {
        attempt(window, failureTitle(), [&] { exportCurrent(window, document, viewport, jobs); });
    });
    const auto follow = [action, &document] {
        action->setEnabled(document.current().readable);
    };
    QObject::connect(&document, &Document::currentChanged, action, follow);
    follow();
}

} // namespace nacre
