#include "core/variants/cuts.h"

#include "core/material/quality.h"
#include "core/variants/proposal.h"
#include "core/variants/report.h"

namespace nacre {
namespace {

using Materials = std::vector<const LedgerEntry*>;

/// Each is a trial of its own, and the rarest cost the least in looks.
constexpr std::size_t mostRareCuts = 24;

/// Those that ship with the material, be they on or only switchable.
FeatureSet shippedFeatures(const Material& material, const Schema& schema) {
    FeatureSet features;
    for (const Definition& feature : schema.features()) {
        if (useOf(material, feature) != FeatureUse::Off) {
            features.insert(feature.id);
        }
    }
    return features;
}

FeatureSet without(const FeatureSet& features, const std::string& id, const Schema& schema) {
    return keptFeatures(features, QualityTier{{}, {id}}, schema);
}

bool losesItsLook(const Material& before, const Material& after, const Schema& schema) {
    return std::ranges::any_of(schema.features(), [&](const Definition& feature) {
        return isEnabled(before, feature) && !isEnabled(after, feature) && !isIdle(before, feature);
    });
}

/// With the saving and the price that a trial finds.
Cut tried(Cut cut, const VariantLedger& ledger, const Materials& materials) {
    const Schema& schema = *ledger.project().schema;
    cut.edited = editEach(ledger, materials, [&](MaterialEditor& editor) {
        if (cut.kind == Cut::Kind::Switch) {
            editor.setSwitchKind(cut.id, SwitchKind::Static);
            return;
        }
        const FeatureSet shipped = shippedFeatures(editor.resolved(), schema);
        const FeatureSet kept = without(shipped, cut.id, schema);
        for (const std::string& id : shipped) {
            if (!kept.contains(id)) {
                editor.setSwitchKind(id, SwitchKind::Static);
                editor.setEnabled(id, false);
            }
        }
    });
    const VariantLedger::Trial trial = ledger.tryOut(cut.edited);
    cut.programsSaved = -trial.programs;
    for (std::size_t index = 0; index < trial.before.size(); ++index) {
        const Material& before = *trial.before[index]->resolved;
        if (const Material& after = *trial.after[index]->resolved; after != before) {
            cut.reached.push_back(trial.before[index]->name);
            cut.looksChanged += losesItsLook(before, after, schema) ? 1 : 0;
        }
    }
    return cut;
}

void addCutsInSettings(const VariantLedger& ledger, std::vector<Cut>& cuts) {
    const std::vector<std::string>& passes = ledger.project().settings.passes;
    for (const Cause& cause : findCauses(ledger)) {
        const auto saved = static_cast<int>(cause.programs);
        if (cause.kind == Cause::Kind::Keyword) {
            cuts.push_back({Cut::Kind::Keyword, cause.id, saved});
        } else if (cause.kind == Cause::Kind::Quality) {
            cuts.push_back({Cut::Kind::Quality, cause.id, saved});
        } else if (cause.kind == Cause::Kind::Pass && passes.size() > 1 && std::ranges::count(passes, cause.id) > 0) {
            cuts.push_back({Cut::Kind::Pass, cause.id, saved});
        }
    }
}

void addCutsOf(const Definition& feature, const VariantLedger& ledger, std::vector<Cut>& cuts) {
    const Materials switchable = entriesWhere(
        ledger, [&](const Material& material) { return switchKindOf(material, feature) != SwitchKind::Static; });
    const Materials users =
        entriesWhere(ledger, [&](const Material& material) { return useOf(material, feature) != FeatureUse::Off; });
    if (!switchable.empty()) {
        cuts.push_back(tried({Cut::Kind::Switch, feature.id}, ledger, switchable));
    }
    if (!users.empty()) {
        cuts.push_back(tried({Cut::Kind::Feature, feature.id}, ledger, users));
    }
}

void addRareCuts(const VariantLedger& ledger, const Cancel& cancel, std::vector<Cut>& cuts) {
    const Schema& schema = *ledger.project().schema;
    std::map<FeatureSet, Materials> byFeatures;
    for (const LedgerEntry* entry : entriesWhere(ledger, [](const Material&) { return true; })) {
        byFeatures[shippedFeatures(*entry->resolved, schema)].push_back(entry);
    }
    std::multimap<std::size_t, const FeatureSet*> byRarity;
    for (const auto& [features, materials] : byFeatures) {
        byRarity.emplace(materials.size(), &features);
    }
    std::size_t trials = 0;
    for (const auto& [count, features] : byRarity) {
        for (const std::string& id : *features) {
            const auto model = byFeatures.find(without(*features, id, schema));
            if (model == byFeatures.end() || schema.find(DefinitionKind::Feature, id)->alwaysOn) {
                continue;
            }
            if (cancel || ++trials > mostRareCuts) {
                return;
            }
            Cut cut = tried({.kind = Cut::Kind::RareFeature, .id = id, .model = model->second.front()->name}, ledger,
                            byFeatures.at(*features));
            if (std::ranges::count(cuts, cut.edited, &Cut::edited) == 0) {
                cuts.push_back(std::move(cut));
            }
        }
    }
}

template <typename Item, typename Name = std::identity>
void putBack(std::vector<Item>& items, const std::vector<Item>& before, const std::string& id, Name name = {}) {
    const auto old = std::ranges::find(before, id, name);
    if (old != before.end() && std::ranges::count(items, id, name) == 0) {
        items.insert(items.begin() + std::min(old - before.begin(), std::ssize(items)), *old);
    }
}

} // namespace

std::vector<Cut> findCuts(const VariantLedger& ledger, const Cancel& cancel) {
    std::vector<Cut> cuts;
    addCutsInSettings(ledger, cuts);
    for (const Definition& feature : ledger.project().schema->features()) {
        if (!feature.alwaysOn && !cancel) {
            addCutsOf(feature, ledger, cuts);
        }
    }
    addRareCuts(ledger, cancel, cuts);
    std::erase_if(cuts, [](const Cut& cut) { return cut.programsSaved <= 0; });
    std::ranges::stable_sort(cuts, {}, [](const Cut& cut) { return std::pair(-cut.programsSaved, cut.looksChanged); });
    return cuts;
}

void applyCut(const Cut& cut, ProjectSettings& settings) {
    if (cut.kind == Cut::Kind::Quality) {
        std::erase_if(settings.tiers, [&](const QualityTier& tier) { return tier.name == cut.id; });
    } else {
        std::erase(cut.kind == Cut::Kind::Pass ? settings.passes : settings.keywords, cut.id);
    }
}

void revertCut(const Cut& cut, const ProjectSettings& before, ProjectSettings& settings) {
    if (cut.kind == Cut::Kind::Quality) {
        putBack(settings.tiers, before.tiers, cut.id, &QualityTier::name);
    } else if (cut.kind == Cut::Kind::Pass) {
        putBack(settings.passes, before.passes, cut.id);
    } else {
        putBack(settings.keywords, before.keywords, cut.id);
    }
}

std::vector<std::pair<const LedgerEntry*, int>> soleUsers(const VariantLedger& ledger) {
    std::map<const LedgerEntry*, int> counts;
    for (const VariantLedger::ProgramUse& program : ledger.programs()) {
        if (program.users.size() == 1) {
            ++counts[program.users.front()];
        }
    }
    std::vector<std::pair<const LedgerEntry*, int>> users(counts.begin(), counts.end());
    std::ranges::sort(users, {}, [](const auto& user) { return std::pair(-user.second, user.first->name); });
    return users;
}

} // namespace nacre
