#include "widgets/features/replaced_inputs.h"

#include "core/material/quality.h"

namespace nacre {

bool isReplaced(const InputDefinition& input, const Material& material, const Project& project) {
    const Schema& schema = *project.schema;
    const Definition* other =
        input.replacedBy.empty() ? nullptr : schema.find(DefinitionKind::Feature, input.replacedBy);
    return other != nullptr && isEnabled(material, *other) && switchKindOf(material, *other) == SwitchKind::Static &&
           std::ranges::all_of(project.settings.tiers, [&](const QualityTier& tier) {
               return keptFeatures(enabledFeatures(material, schema), tier, schema).contains(other->id);
           });
}

} // namespace nacre
