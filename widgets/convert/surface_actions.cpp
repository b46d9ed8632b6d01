#include "widgets/convert/surface_actions.h"

#include "core/convert/presets.h"
#include "widgets/convert/convert_dialog.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"

#include <QCoreApplication>
#include <QMenu>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(SurfaceActions)
};

/// The pictures are staged as the viewport is.
void convert(QWidget& window, Document& document, const Viewport& viewport, JobRunner& jobs) {
    const ViewportSettings& settings = viewport.settings();
    View view = viewport.view();
    view.toneMap = settings.toneMap;
    ConvertDialog dialog(window, document,
                         {.mesh = settings.mesh, .environment = settings.environment, .sky = settings.lighting.sky},
                         view);
    if (dialog.exec() == QDialog::Accepted) {
        jobs.report(Words::tr("Converted to %1").arg(labelOf(workflowOf(document.current().resolved)).toLower()));
    }
}

QIcon swatchOf(const SurfacePreset& preset) {
    constexpr int side = 32;
    QPixmap swatch(side, side);
    swatch.fill(QColor(toQt(formatHexColor(preset.color))));
    return swatch;
}

QMenu* addPresetMenu(QMenu& menu, const QString& title, bool ofMetals, Document& document) {
    QMenu* presets = menu.addMenu(title);
    for (const SurfacePreset& preset : surfacePresets().all) {
        if (preset.isMetal == ofMetals) {
            const QString label = translated(TextSource::SurfacePresets, preset.label);
            presets->addAction(swatchOf(preset), label, &document, [&document, &preset, label] {
                document.editSelected(Words::tr("Apply %1").arg(label),
                                      [&](MaterialEditor& editor) { applyPreset(editor, preset); });
            });
        }
    }
    presets->addSeparator();
    for (const QString& line : translated(TextSource::SurfacePresets, surfacePresets().credit).split('\n')) {
        presets->addAction(line)->setEnabled(false);
    }
    return presets;
}

} // namespace

void addSurfaceActions(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs) {
    QAction* conversion = menu.addAction(QString(), &window, [&] { convert(window, document, viewport, jobs); });
    const std::array actions{conversion,
                             addPresetMenu(menu, Words::tr("Measured M&etal"), true, document)->menuAction(),
                             addPresetMenu(menu, Words::tr("Me&asured Non-metal"), false, document)->menuAction()};
    const auto follow = [&document, conversion, actions] {
        const Workflow other = otherThan(workflowOf(document.current().resolved));
        conversion->setText(Words::tr("Con&vert to %1…").arg(labelOf(other)));
        for (QAction* action : actions) {
            action->setEnabled(document.current().readable);
        }
    };
    QObject::connect(&document, &Document::currentChanged, &menu, follow);
    QObject::connect(&document, &Document::materialChanged, &menu, follow);
    follow();
}

} // namespace nacre
