#include "core/gltf/export_plan.h"

#include "core/gltf/stand_ins.h"
#include "core/material/inputs.h"

#include <fmt/format.h>

#include <ranges>

namespace nacre {
namespace {

BlockId featureId(const std::string& id) {
    return {DefinitionKind::Feature, id};
}

/// False where a project has a feature of its own under that id, with other inputs than the mapping knows.
bool isFamiliar(const ExportPlan& plan, const std::string& feature) {
    const Definition& own = plan.definitionOf(feature);
    const Definition* builtIn = Schema::builtIn()->find(DefinitionKind::Feature, feature);
    return builtIn != nullptr && std::ranges::all_of(builtIn->inputs, [&](const InputDefinition& input) {
               const InputDefinition* same = own.findInput(input.id);
               return same != nullptr && same->type == input.type && same->constantOnly == input.constantOnly;
           });
}

bool hasChoices(const ExportPlan& plan, const std::string& feature, const std::map<std::string, std::string>& choices) {
    return isFamiliar(plan, feature) && std::ranges::all_of(choices, [&](const auto& choice) {
               return plan.valueOf(feature, choice.first) == Input(Choice{choice.second});
           });
}

const StandIn* findStandIn(const ExportPlan& plan, const std::string& feature) {
    const auto found = std::ranges::find_if(standIns(), [&](const StandIn& standIn) {
        return standIn.feature == feature && hasChoices(plan, feature, standIn.choices);
    });
    return found == standIns().end() ? nullptr : &*found;
}

FeatureSet featuresAtWork(const ExportPlan& plan) {
    FeatureSet features = enabledFeatures(plan.subject.material, *plan.subject.schema);
    std::erase_if(features,
                  [&](const std::string& id) { return isIdle(plan.subject.material, plan.definitionOf(id)); });
    return features;
}

void addStandIns(ExportPlan& plan) {
    const FeatureSet active = featuresAtWork(plan);
    std::map<std::string, Feature> added;
    for (const std::string& feature : active) {
        const StandIn* standIn = findStandIn(plan, feature);
        for (const auto& [from, to] : standIn == nullptr ? std::vector<StandIn::Copy>() : standIn->additions) {
            if (!active.contains(to.block.id) && isFamiliar(plan, to.block.id) && isFamiliar(plan, from.block.id)) {
                added[to.block.id].inputs[to.input] = plan.valueOf(from.block.id, from.input);
            }
        }
    }
    for (auto& [id, feature] : added) {
        plan.subject.material.features[id] = std::move(feature);
    }
}

/// Whether all that the feature does is to fill in the surface, the same from every side.
bool onlyPaints(const ExportPlan& plan, const Definition& feature) {
    const Block* block = plan.subject.material.find(featureId(feature.id));
    return !feature.steps.empty() && std::ranges::all_of(feature.steps, [&](const Step& step) {
        return !holds(step.when, block, feature) || (fillsSurface(step) && step.motion == Motion::None);
    });
}

/// The `uv` feature, where KHR_texture_transform can do the same.
std::optional<UvTransform> plainTiling(const ExportPlan& plan, const FeatureSet& active) {
    if (!active.contains(tilingFeature) || !isFamiliar(plan, tilingFeature) ||
        !std::holds_alternative<Constant>(plan.valueOf(tilingFeature, "offset"))) {
        return std::nullopt;
    }
    const auto numbers = [&](const std::string& input) {
        return std::get<Constant>(plan.valueOf(tilingFeature, input)).value;
    };
    const UvTransform tiling{numbers("tiling"), numbers("offset"), numbers("rotation").x};
    return turnsTangents(tiling) && active.contains("anisotropy") ? std::nullopt : std::optional(tiling);
}

void loseUnmappedInputs(ExportPlan& plan, const Definition& feature) {
    std::set<std::string> mapped;
    for (const GltfSection& section : gltfSections()) {
        if (section.feature == feature.id) {
            std::ranges::transform(section.members, std::inserter(mapped, mapped.end()), &GltfMember::input);
            std::ranges::copy(section.choices | std::views::keys, std::inserter(mapped, mapped.end()));
        }
    }
    const Block* block = plan.subject.material.find(featureId(feature.id));
    for (const InputDefinition& input : feature.inputs) {
        if (!mapped.contains(input.id) && holds(input.when, block, feature) &&
            effectiveInput(block, input) != toInput(input.defaultValue)) {
            plan.lose(feature.id, input.id, "is left out: glTF has no such setting");
        }
    }
}

void sortFeature(ExportPlan& plan, const Definition& feature) {
    const StandIn* standIn = findStandIn(plan, feature.id);
    if (standIn != nullptr) {
        plan.lose(feature.id, standIn->loss);
    }
    if (std::ranges::count(gltfSections(), feature.id, &GltfSection::feature) > 0 && isFamiliar(plan, feature.id)) {
        plan.carried.insert(feature.id);
        loseUnmappedInputs(plan, feature);
    } else if (standIn != nullptr ? standIn->paints : onlyPaints(plan, feature)) {
        plan.subject.switched.insert(feature.id);
    } else if (standIn == nullptr) {
        plan.lose(feature.id, "is left out: glTF has nothing like it");
    }
}

void chooseSections(ExportPlan& plan) {
    for (const GltfSection& section : gltfSections()) {
        const bool isWanted =
            plan.carried.contains(section.feature) || (section.isPainted && !plan.subject.switched.empty());
        if (isWanted && hasChoices(plan, section.feature, section.choices)) {
            plan.sections.push_back(&section);
        }
    }
    for (const GltfSection* section : std::vector(plan.sections)) {
        std::erase_if(plan.sections, [&](const GltfSection* other) {
            return !section->keeps.empty() && other != section &&
                   std::ranges::count(section->keeps, other->feature) == 0;
        });
    }
}

} // namespace

ExportPlan::ExportPlan(Material material, const Schema& schema, const Path& file)
    : subject{std::move(material), &schema, file} {
    addStandIns(*this);
    const FeatureSet active = featuresAtWork(*this);
    subject.tiling = plainTiling(*this, active);
    for (const Definition& feature : schema.features()) {
        if (switchKindOf(subject.material, feature) != SwitchKind::Static) {
            lose(feature.id, fmt::format("is exported as it is now, switched {}: glTF has no switches",
                                         isEnabled(subject.material, feature) ? "on" : "off"));
        }
        if (feature.id == tilingFeature && subject.tiling) {
            subject.running.insert(feature.id);
        } else if (active.contains(feature.id)) {
            sortFeature(*this, feature);
        }
    }
    chooseSections(*this);
    subject.running.insert(subject.switched.begin(), subject.switched.end());
    subject.running.insert(carried.begin(), carried.end());
    // An opacity is baked as it is, before any cut-off.
    subject.running.erase("alpha");
}

const Definition& ExportPlan::definitionOf(const std::string& feature) const {
    return *subject.schema->find(DefinitionKind::Feature, feature);
}

Input ExportPlan::valueOf(const std::string& feature, const std::string& input) const {
    return effectiveInput(subject.material.find(featureId(feature)), *definitionOf(feature).findInput(input));
}

void ExportPlan::lose(const std::string& feature, const std::string& rest) {
    appendNew(losses, {{Severity::Warning, subject.file, placeOf(featureId(feature)),
                        fmt::format("{} {}", definitionOf(feature).label, rest)}});
}

void ExportPlan::lose(const std::string& feature, const std::string& input, const std::string& rest) {
    const Definition& definition = definitionOf(feature);
    appendNew(losses, {{Severity::Warning, subject.file, placeOf(InputAddress{featureId(feature), input}),
                        fmt::format("{}: {} {}", definition.label, definition.findInput(input)->label, rest)}});
}

} // namespace nacre
