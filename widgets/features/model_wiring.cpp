#include "widgets/features/model_wiring.h"

#include "widgets/features/feature_panel.h"
#include "widgets/features/tile_fit.h"
#include "widgets/viewport/shown_model.h"

namespace nacre {

void followModel(FeaturePanel& panel, const ShownModel& shown, const Document& document) {
    const auto measure = [&] {
        const std::vector<Path> worn = shown.materials();
        const auto slot = static_cast<std::size_t>(std::ranges::find(worn, document.current().file) - worn.begin());
        // The defaults are made for the built-in meshes, and a material that no part wears is not on the model.
        const bool isOnModel = shown.model() && slot < worn.size();
        panel.setUvSquaresAcross(
            isOnModel ? uvSquaresAcross(shown.model()->mesh, worn.size() > 1 ? std::optional(slot) : std::nullopt) : 1);
    };
    QObject::connect(&shown, &ShownModel::changed, &panel, measure);
    QObject::connect(&document, &Document::currentChanged, &panel, measure);
}

} // namespace nacre
