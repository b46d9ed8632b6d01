#include "core/shadergen/possible.h"

#include "core/material/inputs.h"
#include "core/schema/feature_relations.h"
#include "core/shadergen/pipeline.h"

#include <gmpxx.h>

namespace nacre {
namespace {

using Features = std::set<const Definition*>;

/// The forms that a feature can take while it is on, given the choices in `chosen` for the inputs before `next`.
mpz_class countForms(const Definition& feature, Block& chosen, std::size_t next) {
    if (next == feature.inputs.size()) {
        std::set<std::string> texturable;
        for (const Step& step : feature.steps) {
            for (const std::string& id : step.arguments) {
                if (holds(step.when, &chosen, feature) && feature.findInput(id)->takesTextures()) {
                    texturable.insert(id);
                }
            }
        }
        return mpz_class(1) << texturable.size();
    }
    const InputDefinition& input = feature.inputs[next];
    if (std::ranges::none_of(feature.steps, [&](const Step& step) { return step.when.input == input.id; })) {
        return countForms(feature, chosen, next + 1);
    }
    mpz_class forms;
    for (const Option& option : input.options) {
        chosen.inputs.insert_or_assign(input.id, Choice{option.id});
        forms += countForms(feature, chosen, next + 1);
    }
    return forms;
}

bool related(const Definition& feature, const Definition& other) {
    return needs(feature, other) || needs(other, feature) || conflicts(feature, other);
}

/// Removes from `features`, and returns, those that rules tie to its first.
Features takeGroup(Features& features) {
    std::vector group{features.extract(features.begin()).value()};
    for (std::size_t index = 0; index < group.size(); ++index) {
        std::erase_if(features, [&](const Definition* other) {
            const bool joins = related(*group[index], *other);
            if (joins) {
                group.push_back(other);
            }
            return joins;
        });
    }
    return {group.begin(), group.end()};
}

mpz_class countCombinations(Features undecided);

/// The combinations of `group` in which `first` is on, or off. All that follows from that is decided with it.
mpz_class countGiven(Features group, const Definition* first, bool firstIsOn) {
    std::map<const Definition*, bool> decided;
    std::vector<std::pair<const Definition*, bool>> queue{{first, firstIsOn}};
    mpz_class forms = 1;
    while (!queue.empty()) {
        const auto [feature, on] = queue.back();
        queue.pop_back();
        const auto [entry, isNew] = decided.emplace(feature, on);
        if (entry->second != on || (feature->alwaysOn && !on)) {
            return 0;
        }
        if (!isNew) {
            continue;
        }
        Block chosen;
        forms *= on ? countForms(*feature, chosen, 0) : mpz_class(1);
        for (const Definition* other : group) {
            if (on && needs(*feature, *other)) {
                queue.emplace_back(other, true);
            }
            if (on ? conflicts(*feature, *other) : needs(*other, *feature)) {
                queue.emplace_back(other, false);
            }
        }
    }
    std::erase_if(group, [&](const Definition* feature) { return decided.contains(feature); });
    return forms * countCombinations(std::move(group));
}

/// Groups that no rule ties together multiply. Deciding a group's most tied feature usually splits the group again.
mpz_class countCombinations(Features undecided) {
    mpz_class total = 1;
    while (!undecided.empty()) {
        const Features group = takeGroup(undecided);
        const Definition* hub = *std::ranges::max_element(group, {}, [&](const Definition* feature) {
            return std::ranges::count_if(group, [&](const Definition* other) { return related(*feature, *other); });
        });
        total *= countGiven(group, hub, true) + countGiven(group, hub, false);
    }
    return total;
}

} // namespace

std::string countPossible(const ProjectSettings& settings, const Schema& schema) {
    Features features;
    for (const Definition& feature : schema.features()) {
        features.insert(&feature);
    }
    const mpz_class combinations = countCombinations(features);
    mpz_class total;
    for (const Pipeline& pipeline : allPipelinesOf(settings, schema)) {
        if (const std::vector<std::string>& needed = pipeline.pass->requiredFeatures; needed.empty()) {
            total += combinations;
        } else if (const Definition* feature = schema.find(DefinitionKind::Feature, needed.front())) {
            total += countGiven(features, feature, true);
        }
    }
    return mpz_class(total * static_cast<unsigned long>(settings.tiers.size() + 1)).get_str();
}

} // namespace nacre
