#include "core/variants/budgets.h"

#include "core/shadergen/lower.h"
#include "core/shading/problems.h"
#include "core/variants/causes.h"
#include "core/variants/texture_budgets.h"

#include <fmt/format.h>

#include <utility>

namespace nacre {
namespace {

constexpr std::size_t mostCausesNamed = 4;
/// No pipeline's lighting reads more textures than this.
constexpr std::size_t mostLightingSamplers = 6;

/// Such as "Parallax (412), Glitter (230)".
std::string nameLargest(std::vector<std::pair<std::size_t, std::string>> shares) {
    std::ranges::sort(shares, std::greater());
    std::vector<std::string> names;
    for (const auto& [amount, label] : shares) {
        if (amount > 0 && names.size() < mostCausesNamed) {
            names.push_back(fmt::format("{} ({})", label, amount));
        }
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

Diagnostic programsProblem(const VariantLedger& ledger) {
    std::vector<std::pair<std::size_t, std::string>> causes;
    std::ranges::transform(findCauses(ledger), std::back_inserter(causes),
                           [](const Cause& cause) { return std::pair(cause.programs, cause.label); });
    std::vector<std::pair<std::size_t, std::string>> materials;
    std::ranges::transform(ledger.entries(), std::back_inserter(materials),
                           [](const auto& entry) { return std::pair(entry->programs.size(), entry->name); });
    const Project& project = ledger.project();
    return {
        Severity::Error, project.folder / settingsFileName, "budgets.programs",
        fmt::format(
            "the project needs {} programs, more than its budget of {} programs.{} The materials that need most: {}",
            ledger.counts().programs, project.settings.programBudget,
            causes.empty() ? "" : " Most are there for: " + nameLargest(causes) + '.', nameLargest(materials))};
}

/// Each feature's share is what the program would lose without it.
std::string tooManyInstructions(const VariantLedger& ledger, const VariantLedger::ProgramUse& program,
                                std::size_t instructions, ProgramCache& compiler) {
    const Schema& schema = *ledger.project().schema;
    const Pipeline& pipeline = ledger.pipelines()[program.pipeline];
    const FeatureSet features = ledger.graphOf(program).features;
    std::vector<std::pair<std::size_t, std::string>> shares;
    for (const std::string& id : features) {
        FeatureSet others = features;
        others.erase(id);
        const ProgramSource source =
            emitProgram(lower(*program.users.front()->resolved, others, schema), pipeline).source;
        const std::size_t without = costOf(source, compiler).value_or(ShaderCost{instructions}).instructions;
        shares.emplace_back(instructions - std::min(without, instructions),
                            schema.find(DefinitionKind::Feature, id)->label);
    }
    return fmt::format(
        "its {} shader has {} instructions; the budget is {}. The dearest features, with their nodes: {}",
        pipeline.pass->id, instructions, ledger.project().settings.instructionBudget.value_or(0), nameLargest(shares));
}

} // namespace

Diagnostics budgetProblems(const VariantLedger& ledger, ProgramCache& compiler, const Cancel& cancel) {
    const ProjectSettings& settings = ledger.project().settings;
    Diagnostics problems = textureBudgetProblems(ledger);
    if (std::cmp_greater(ledger.counts().programs, settings.programBudget)) {
        problems.push_back(programsProblem(ledger));
    }
    std::vector<VariantLedger::ProgramUse> suspects = ledger.programs();
    std::erase_if(suspects, [&](const VariantLedger::ProgramUse& program) {
        return !settings.instructionBudget &&
               std::cmp_less_equal(program.users.front()->maps.size() + mostLightingSamplers, settings.samplerBudget);
    });
    std::vector<ShaderCost> costs(suspects.size());
    std::ranges::transform(costsOf(ledger, suspects, compiler, cancel), costs.begin(),
                           [](const std::optional<ShaderCost>& cost) { return cost.value_or(ShaderCost()); });

    // Each material is blamed once for each budget, by its dearest program.
    std::map<const LedgerEntry*, std::pair<std::size_t, std::size_t>> dearest;
    for (std::size_t index = 0; index < suspects.size(); ++index) {
        for (const LedgerEntry* user : suspects[index].users) {
            auto& [bySamplers, byInstructions] = dearest.try_emplace(user, index, index).first->second;
            bySamplers = costs[index].samplers > costs[bySamplers].samplers ? index : bySamplers;
            byInstructions = costs[index].instructions > costs[byInstructions].instructions ? index : byInstructions;
        }
    }
    std::vector<std::string> messages(suspects.size());
    for (const auto& user : ledger.entries()) {
        if (!dearest.contains(user.get()) || cancel) {
            continue;
        }
        const auto [bySamplers, byInstructions] = dearest.at(user.get());
        if (std::cmp_greater(costs[bySamplers].samplers, settings.samplerBudget)) {
            problems.push_back(samplersProblem(user->file, ledger.graphOf(suspects[bySamplers]),
                                               costs[bySamplers].samplers, settings));
        }
        if (const std::size_t instructions = costs[byInstructions].instructions;
            settings.instructionBudget && std::cmp_greater(instructions, *settings.instructionBudget)) {
            std::string& message = messages[byInstructions];
            if (message.empty()) {
                message = tooManyInstructions(ledger, suspects[byInstructions], instructions, compiler);
            }
            problems.push_back({Severity::Error, user->file, "", message});
        }
    }
    return problems;
}

} // namespace nacre
