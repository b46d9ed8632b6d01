#include "core/variants/advisor.h"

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

struct Candidate {
    Suggestion suggestion;
    VariantLedger::Trial trial;
};

/// None where the edit would reach an instance that it is not meant for, or leave out one that it is.
std::optional<Candidate> tryOut(const VariantLedger& ledger, Proposal proposal) {
    const Schema& schema = *ledger.project().schema;
    Candidate candidate{std::move(proposal.wording)};
    candidate.suggestion.edited = editEach(ledger, proposal.materials, proposal.edit);
    candidate.trial = ledger.tryOut(candidate.suggestion.edited);
    const std::set meant(proposal.materials.begin(), proposal.materials.end());
    const Material none;
    for (std::size_t index = 0; index < candidate.trial.before.size(); ++index) {
        Material expected = candidate.trial.before[index]->resolved;
        if (MaterialEditor editor(expected, none, schema); meant.contains(candidate.trial.before[index].get())) {
            proposal.edit(editor);
        }
        const LedgerEntry& after = *candidate.trial.after[index];
        if (withoutBlanks(after.resolved) != withoutBlanks(expected) ||
            brokenRule(enabledFeatures(expected, schema), schema)) {
            return std::nullopt;
        }
    }
    candidate.suggestion.programsSaved = -candidate.trial.programs;
    return candidate;
}

int instructionsAdded(const VariantLedger::Trial& trial, const Schema& schema, ProgramCache& compiler) {
    std::optional<int> most;
    std::set<std::set<const Structure*>> measured;
    for (std::size_t index = 0; index < trial.before.size(); ++index) {
        const LedgerEntry& before = *trial.before[index];
        const LedgerEntry& after = *trial.after[index];
        if (before.structures != after.structures && measured.insert(before.structures).second) {
            const int added = shaderChange(before.resolved, after.resolved, schema, compiler).instructions;
            most = std::max(most.value_or(added), added);
        }
    }
    return most.value_or(0);
}

} // namespace

std::vector<const LedgerEntry*> entriesWhere(const VariantLedger& ledger,
                                             const std::function<bool(const Material&)>& holds) {
    std::vector<const LedgerEntry*> found;
    for (const auto& entry : ledger.entries()) {
        if (!entry->settings.empty() && holds(entry->resolved)) {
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
        candidate.suggestion.instructionsAdded = instructionsAdded(candidate.trial, schema, compiler);
        if (saved > 0 || candidate.suggestion.instructionsAdded < 0) {
            suggestions.push_back(std::move(candidate.suggestion));
        }
    }
    return suggestions;
}

} // namespace nacre
