#include "widgets/features/feature_rules.h"

#include "core/schema/feature_relations.h"
#include "widgets/language/data_text.h"
#include "widgets/language/language.h"
#include "widgets/theme/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(FeatureRules)
};

/// Adds to `demands` all that follows from one. False if they contradict each other.
bool demand(const Definition& feature, bool on, const Schema& schema, Flips& demands) {
    if (const auto [entry, isNew] = demands.try_emplace(feature.id, on); !isNew) {
        return entry->second == on;
    }
    const auto exists = [&](const std::string& id) {
        return schema.find(DefinitionKind::Feature, id) != nullptr;
    };
    if (on ? !std::ranges::all_of(feature.requiredFeatures, exists) : feature.alwaysOn) {
        return false;
    }
    return std::ranges::all_of(schema.features(), [&](const Definition& other) {
        const bool mustBeOn = on && needs(feature, other);
        const bool mustBeOff = on ? conflicts(feature, other) : needs(other, feature);
        return (!mustBeOn || demand(other, true, schema, demands)) &&
               (!mustBeOff || demand(other, false, schema, demands));
    });
}

template <typename Predicate>
QString labelsOf(const Schema& schema, Predicate matches) {
    QStringList labels;
    for (const Definition& feature : schema.features()) {
        if (matches(feature)) {
            labels.push_back(shownLabel(feature));
        }
    }
    return installedLanguage().createSeparatedList(labels);
}

/// Such as "Switch Frost and Wet on, and Dust off".
QString describeFlips(const Flips& flips, const Schema& schema) {
    const auto flippedTo = [&](bool on) {
        return labelsOf(schema, [&](const Definition& feature) {
            return flips.contains(feature.id) && flips.at(feature.id) == on;
        });
    };
    const QString on = flippedTo(true);
    const QString off = flippedTo(false);
    return off.isEmpty()  ? Words::tr("Switch on %1").arg(on)
           : on.isEmpty() ? Words::tr("Switch off %1").arg(off)
                          : Words::tr("Switch %1 on, and %2 off").arg(on, off);
}

/// What keeps `feature` from being on, or nothing.
QString obstaclesTo(const Definition& feature, const FeatureSet& enabled, const Schema& schema) {
    const QString missing =
        labelsOf(schema, [&](const Definition& other) { return needs(feature, other) && !enabled.contains(other.id); });
    const QString rivals = labelsOf(
        schema, [&](const Definition& other) { return conflicts(feature, other) && enabled.contains(other.id); });
    QStringList sentences;
    for (const std::string& id : feature.requiredFeatures) {
        if (schema.find(DefinitionKind::Feature, id) == nullptr) {
            sentences.push_back(Words::tr("Needs “%1”, which this project does not have.").arg(toQt(id)));
        }
    }
    if (!missing.isEmpty()) {
        sentences.push_back(Words::tr("Needs %1.").arg(missing));
    }
    if (!rivals.isEmpty()) {
        sentences.push_back(Words::tr("Cannot be on together with %1.").arg(rivals));
    }
    return sentences.join(' ');
}

} // namespace

std::optional<Flips> flipsFor(const Definition& feature, bool on, const FeatureSet& enabled, const Schema& schema) {
    Flips demands;
    if (!demand(feature, on, schema, demands)) {
        return std::nullopt;
    }
    std::erase_if(demands, [&](const auto& entry) { return enabled.contains(entry.first) == entry.second; });
    return demands;
}

RuleAdvice adviceOn(const Definition& feature, const FeatureSet& enabled, const Schema& schema) {
    const bool isOn = enabled.contains(feature.id);
    RuleAdvice advice{obstaclesTo(feature, enabled, schema)};
    advice.isBroken = isOn && !advice.explanation.isEmpty();
    if (isOn && !advice.isBroken && !feature.alwaysOn) {
        const QString dependents = labelsOf(
            schema, [&](const Definition& other) { return needs(other, feature) && enabled.contains(other.id); });
        advice.explanation = dependents.isEmpty() ? QString() : Words::tr("Needed by %1.").arg(dependents);
        advice.remedyIsOn = false;
    }
    if (advice.explanation.isEmpty()) {
        return advice;
    }
    std::optional<Flips> flips = flipsFor(feature, advice.remedyIsOn, enabled, schema);
    if (!flips && advice.isBroken) {
        advice.remedyIsOn = false;
        flips = flipsFor(feature, false, enabled, schema);
    }
    advice.remedy = flips ? describeFlips(*flips, schema) : QString();
    return advice;
}

} // namespace nacre
