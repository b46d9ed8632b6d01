#include "core/shadergen/switch_cost.h"

#include "core/material/edits.h"

namespace nacre {

SwitchCosts switchCosts(const Project& project, const VariantPlan& plan, const Path& material) {
    const auto planned = std::ranges::find(plan.materials, material, &VariantPlan::PlannedMaterial::file);
    if (planned == plan.materials.end()) {
        return {};
    }
    std::vector<Path> family;
    std::ranges::copy_if(project.members, std::back_inserter(family), [&](const Path& member) {
        return std::ranges::count(project.ancestry(member), material) > 0;
    });
    std::set<ProgramHash> ofOthers;
    plan.forEachVariant([&](const Path& user, const ShaderGraph&, const VariantPlan::Key& key) {
        if (!std::ranges::binary_search(family, user)) {
            ofOthers.insert(plan.programs[key.program].code);
        }
    });
    const Schema& schema = *project.schema;
    const Material inherited = project.inherited(material);
    Project trial = project.only(family);
    SwitchCosts costs;
    for (const Definition& feature : schema.features()) {
        Material flipped = project.own(material);
        MaterialEditor editor(flipped, inherited, schema);
        editor.setEnabled(feature.id, !isEnabled(planned->resolved, feature));
        if (feature.alwaysOn || brokenRule(enabledFeatures(editor.resolved(), schema), schema)) {
            continue;
        }
        trial.put(material, std::move(flipped));
        const auto ofFamily =
            std::ranges::count_if(planVariants(trial).programs,
                                  [&](const VariantPlan::Origin& origin) { return !ofOthers.contains(origin.code); });
        costs[feature.id] = {static_cast<int>(std::ssize(ofOthers) + ofFamily - std::ssize(plan.programs))};
    }
    return costs;
}

} // namespace nacre
