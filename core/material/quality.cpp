#include "core/material/quality.h"

#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

const Definition& featureNamed(const std::string& id, const JsonCursor& place, const Schema& schema) {
    const Definition* feature = schema.find(DefinitionKind::Feature, id);
    if (feature == nullptr) {
        place.fail(unknownName("feature", id, idsOf(schema.features())));
    }
    return *feature;
}

std::map<std::string, Literal> readLimits(const JsonCursor& cursor, const Definition& feature) {
    std::map<std::string, Literal> limits;
    cursor.allowOnly(idsOf(feature.inputs));
    for (const auto& [id, value] : cursor.members()) {
        const InputDefinition& input = *feature.findInput(id);
        if (!input.isDear) {
            value.fail("this input has no bearing on the cost, and cannot be limited");
        }
        limits.emplace(id, readLiteral(value));
        if (const std::optional<std::string> reason = misfit(toInput(limits.at(id)), input)) {
            value.fail(*reason);
        }
    }
    return limits;
}

QualityTier readTier(const JsonCursor& cursor, const Schema& schema) {
    cursor.allowOnly({"name", "drop", "limit"});
    QualityTier tier{cursor["name"].text()};
    for (const JsonCursor& id : cursor.elementsOf("drop")) {
        if (featureNamed(id.text(), id, schema).alwaysOn) {
            id.fail("this feature is always on");
        }
        tier.dropped.insert(id.text());
    }
    if (const std::optional<JsonCursor> limits = cursor.find("limit")) {
        for (const auto& [id, inputs] : limits->members()) {
            tier.limits.emplace(id, readLimits(inputs, featureNamed(id, inputs, schema)));
        }
    }
    return tier;
}

/// Of a number or an option, among the others.
double rankOf(const Input& value, const InputDefinition& input) {
    if (const auto* choice = std::get_if<Choice>(&value)) {
        return static_cast<double>(std::ranges::find(input.options, choice->option, &Option::id) -
                                   input.options.begin());
    }
    return std::get<Constant>(value).value.x;
}

} // namespace

std::vector<QualityTier> readTiers(const JsonCursor& list, const Schema& schema) {
    std::vector<QualityTier> tiers;
    for (const JsonCursor& cursor : list.elements()) {
        if (tiers.size() == mostQualityTiers) {
            list.fail(fmt::format("there are more than the limit of {} tiers", mostQualityTiers));
        }
        if (!hasNameOfItsOwn(tiers.emplace_back(readTier(cursor, schema)), tiers)) {
            cursor["name"].fail(fmt::format("each tier needs a name of its own, other than \"{}\"", fullQuality));
        }
    }
    return tiers;
}

OrderedJson tiersToJson(const std::vector<QualityTier>& tiers) {
    OrderedJson list;
    for (const QualityTier& tier : tiers) {
        OrderedJson json{{"name", tier.name}, {"drop", tier.dropped}};
        for (const auto& [feature, limits] : tier.limits) {
            for (const auto& [input, limit] : limits) {
                json["limit"][feature][input] = toJson(limit);
            }
        }
        list.push_back(json);
    }
    return list;
}

bool hasNameOfItsOwn(const QualityTier& tier, const std::vector<QualityTier>& tiers) {
    return !tier.name.empty() && tier.name != fullQuality &&
           std::ranges::count(tiers, tier.name, &QualityTier::name) == 1;
}

FeatureSet keptFeatures(FeatureSet features, const QualityTier& tier, const Schema& schema) {
    FeatureSet dropped = tier.dropped;
    const auto isDropped = [&](const std::string& id) {
        return dropped.contains(id);
    };
    for (std::size_t known = 0; known != dropped.size();) {
        known = dropped.size();
        for (const Definition& feature : schema.features()) {
            if (std::ranges::any_of(feature.requiredFeatures, isDropped)) {
                dropped.insert(feature.id);
            }
        }
    }
    std::erase_if(features, isDropped);
    return features;
}

Material atQuality(Material material, const QualityTier& tier, const Schema& schema) {
    for (const auto& [id, limits] : tier.limits) {
        const Definition& definition = *schema.find(DefinitionKind::Feature, id);
        Feature& feature = material.features.try_emplace(id, Feature{{}, definition.alwaysOn}).first->second;
        for (const auto& [name, limit] : limits) {
            const InputDefinition& input = *definition.findInput(name);
            if (rankOf(effectiveInput(&feature, input), input) > rankOf(toInput(limit), input)) {
                feature.inputs[name] = toInput(limit);
            }
        }
    }
    const std::vector<std::string> all = idsOf(schema.features());
    const FeatureSet kept = keptFeatures({all.begin(), all.end()}, tier, schema);
    std::erase_if(material.features, [&](const auto& entry) { return !kept.contains(entry.first); });
    return material;
}

const QualityTier* findTier(const ProjectSettings& settings, const std::string& name) {
    std::vector<std::string> known{std::string(fullQuality)};
    for (const QualityTier& tier : settings.tiers) {
        if (tier.name == name) {
            return &tier;
        }
        known.push_back(tier.name);
    }
    if (!name.empty() && name != fullQuality) {
        throw Error({}, unknownName("quality", name, known));
    }
    return nullptr;
}

} // namespace nacre
