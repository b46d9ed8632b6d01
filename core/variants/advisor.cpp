#include "core/variants/advisor.h"

#include "core/base/parallel.h"
#include "core/variants/proposal.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr std::size_t mostSuggestions = 30;

Proposal proposeSwitchingOff(const VariantLedger& ledger, const Definition& feature) {
    const auto materials = entriesWhere(ledger, [&](const Material& material) {
        return isEnabled(material, feature) && switchKindOf(material, feature) == SwitchKind::Static &&
               isIdle(material, feature);
    });
    return {{Suggestion::Kind::IdleFeature, fmt::format("Switch off {} in {}", feature.label, nameAll(materials)),
             "It is on, but its values give it no effect. Leave it on if the game changes them."},
            materials,
            [&feature](MaterialEditor& editor) { editor.setEnabled(feature.id, false); }};
}

Proposal proposeDynamic(const VariantLedger& ledger, const Definition& feature) {
    const bool can = canBeDynamic(feature, *ledger.project().schema);
    const auto materials = entriesWhere(ledger, [&](const Material& material) {
        return can && switchKindOf(material, feature) == SwitchKind::Runtime;
    });
    return {{Suggestion::Kind::DynamicSwitch, fmt::format("Make {} dynamic in {}", feature.label, nameAll(materials)),
             "The game can still flip it, and one program serves both sides."},
            materials,
            [&feature](MaterialEditor& editor) { editor.setSwitchKind(feature.id, SwitchKind::Dynamic); }};
}

/// A feature that is listed only to be off is as one that is not listed.
Material withoutBlanks(Material material) {
    std::erase_if(material.features, [](const auto& entry) { return entry.second == Feature{{}, false}; });
    for (auto& [id, feature] : material.features) {
        feature.switchKind = feature.switchKind.value_or(SwitchKind::Static);
    }
    return material;
}

/// A material before and after an edit, with its parents resolved.
using Change = std::pair<std::shared_ptr<const Material>, std::shared_ptr<const Material>>;

struct Candidate {
    Suggestion suggestion;
    std::vector<Change> changes; ///< One for each set of structures that the edit alters.
};

/// Whether each material of the trial has become what the proposal makes of it, or else has stayed as it was.
bool isAsMeant(const VariantLedger::Trial& trial, const Proposal& proposal, const Schema& schema) {
    const std::set meant(proposal.materials.begin(), proposal.materials.end());
    const Material none;
    std::atomic<bool> holds = true;
    parallelFor(trial.before.size(), [&](std::size_t index) {
        Material expected = *trial.before[index]->resolved;
        if (MaterialEditor editor(expected, none, schema); meant.contains(trial.before[index].get())) {
            proposal.edit(editor);
        }
        const Material& after = *trial.after[index]->resolved;
        if (brokenRule(enabledFeatures(expected, schema), schema) ||
            (after != expected && withoutBlanks(after) != withoutBlanks(expected))) {
            holds = false;
        }
    });
    return holds;
}

/// None where the edit would reach an instance that it is not meant for, or leave out one that it is.
std::optional<Candidate> tryOut(const VariantLedger& ledger, Proposal proposal) {
    const Schema& schema = *ledger.project().schema;
    Candidate candidate{std::move(proposal.wording)};
    candidate.suggestion.edited = editEach(ledger, proposal.materials, proposal.edit);
    const VariantLedger::Trial trial = ledger.tryOut(candidate.suggestion.edited);
    if (!isAsMeant(trial, proposal, schema)) {
        return std::nullopt;
    }
    candidate.suggestion.programsSaved = -trial.programs;
    std::set<std::set<const Structure*>> seen;
    for (std::size_t index = 0; index < trial.before.size(); ++index) {
        const LedgerEntry& before = *trial.before[index];
        const LedgerEntry& after = *trial.after[index];
        if (before.structures != after.structures && seen.insert(before.structures).second) {
            candidate.changes.emplace_back(before.resolved, after.resolved);
        }
    }
    return candidate;
}

int instructionsAdded(const std::vector<Change>& changes, const Schema& schema, ProgramCache& compiler,
                      const Cancel& cancel) {
    std::vector<int> added(changes.size());
    parallelFor(changes.size(), [&](std::size_t index) {
        const auto& [before, after] = changes[index];
        added[index] = cancel ? 0 : shaderChangeOfPair(*before, *after, schema, compiler).instructions;
    });
    return added.empty() ? 0 : std::ranges::max(added);
}

} // namespace

std::vector<const LedgerEntry*> entriesWhere(const VariantLedger& ledger,
                                             const std::function<bool(const Material&)>& holds) {
    std::vector<const LedgerEntry*> found;
    for (const auto& entry : ledger.entries()) {
        if (!entry->settings.empty() && holds(*entry->resolved)) {
            found.push_back(entry.get());
        }
    }
    return found;
}

std::map<Path, Material> editEach(const VariantLedger& ledger, std::vector<const LedgerEntry*> materials,
                                  const std::function<void(MaterialEditor&)>& edit) {
    std::ranges::sort(materials, {}, [](const LedgerEntry* entry) { return entry->ancestry.size(); });
    std::vector<Path> files;
    std::ranges::transform(materials, std::back_inserter(files), &LedgerEntry::file);
    Project project = ledger.project().only(files);
    std::map<Path, Material> edited;
    for (const Path& file : files) {
        Material own = project.own(file);
        const Material inherited = project.inherited(file);
        MaterialEditor editor(own, inherited, *project.schema);
        edit(editor);
        if (own != project.own(file)) {
            project.put(file, edited[file] = own);
        }
    }
    return edited;
}

std::string nameAll(const std::vector<const LedgerEntry*>& materials) {
    return materials.size() == 1   ? materials[0]->name
           : materials.size() == 2 ? materials[0]->name + " and " + materials[1]->name
                                   : fmt::format("{} materials", materials.size());
}

std::vector<Suggestion> advise(const VariantLedger& ledger, ProgramCache& compiler, const Cancel& cancel) {
    const Schema& schema = *ledger.project().schema;
    std::vector<Proposal> proposals;
    for (const Definition& feature : schema.features()) {
        proposals.push_back(proposeSwitchingOff(ledger, feature));
        proposals.push_back(proposeDynamic(ledger, feature));
    }
    std::ranges::move(proposeTwins(ledger, cancel), std::back_inserter(proposals));

    std::multimap<int, Candidate, std::greater<>> bySaving;
    for (Proposal& proposal : proposals) {
        if (auto candidate =
                cancel || proposal.materials.empty() ? std::nullopt : tryOut(ledger, std::move(proposal))) {
            const int saved = candidate->suggestion.programsSaved;
            if (saved > 0 || (saved == 0 && candidate->suggestion.kind == Suggestion::Kind::IdleFeature)) {
                bySaving.emplace(saved, std::move(*candidate));
            }
        }
    }
    std::vector<Suggestion> suggestions;
    for (auto& [saved, candidate] : bySaving) {
        if (cancel || suggestions.size() == mostSuggestions) {
            break;
        }
        candidate.suggestion.instructionsAdded = instructionsAdded(candidate.changes, schema, compiler, cancel);
        if (saved > 0 || candidate.suggestion.instructionsAdded < 0) {
            suggestions.push_back(std::move(candidate.suggestion));
        }
    }
    return suggestions;
}

} // namespace nacre
