#include "widgets/features/panel_context.h"

#include "widgets/features/tile_fit.h"
#include "widgets/language/data_text.h"

#include <QCoreApplication>

namespace nacre {

void switchFeature(const PanelContext& context, const Definition& feature, bool on) {
    const QString label = on ? QCoreApplication::translate("BlockSection", "Switch On %1")
                             : QCoreApplication::translate("BlockSection", "Switch Off %1");
    context.document.editSelected(label.arg(shownLabel(feature)), [&](MaterialEditor& editor) {
        const Material before = editor.resolved();
        const TileFit fit(before, feature, editor.schema(), context.uvSquaresAcross);
        editor.setEnabled(feature.id, on);
        // One that was only switched off comes back as it was.
        if (on && !before.features.contains(feature.id)) {
            fit.apply(editor);
        }
    });
}

Diagnostics problemsAt(const PanelContext& context, const std::string& place) {
    Diagnostics found;
    std::ranges::copy_if(context.problems, std::back_inserter(found), [&](const Diagnostic& problem) {
        return problem.place == place && problem.file == context.document.current().file;
    });
    return found;
}

} // namespace nacre
