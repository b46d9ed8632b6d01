#include "core/variants/costs.h"

#include "core/base/parallel.h"
#include "core/base/runs.h"
#include "core/material/edits.h"
#include "core/shadergen/emit_alike.h"
#include "core/shadergen/lower.h"

namespace nacre {
namespace {

std::optional<ShaderCost> costOf(const Result<CompiledProgram>& program) {
    return program ? std::optional(program->cost()) : std::nullopt;
}

SwitchCost difference(const std::optional<ShaderCost>& before, const std::optional<ShaderCost>& after) {
    if (!before || !after) {
        return {};
    }
    return {0, static_cast<int>(after->instructions - before->instructions),
            static_cast<int>(after->textureFetches - before->textureFetches)};
}

} // namespace

std::optional<ShaderCost> costOf(const ProgramSource& source, ProgramCache& compiler) {
    return costOf(compiler.compile(source));
}

std::vector<std::optional<ShaderCost>> costsOf(const VariantLedger& ledger,
                                               std::span<const VariantLedger::ProgramUse> programs,
                                               ProgramCache& compiler, const Cancel& cancel) {
    const std::vector<Run> families = runsOf(programs, [](const VariantLedger::ProgramUse& program) {
        return std::pair(program.users.front(), program.setting);
    });
    std::vector<std::optional<ShaderCost>> costs(programs.size());
    parallelFor(families.size(), [&](std::size_t index) {
        if (cancel) {
            return;
        }
        const auto [first, count] = families[index];
        const ShaderGraph graph = ledger.graphOf(programs[first]);
        std::vector<ProgramSource> sources(count);
        std::ranges::transform(programs.subspan(first, count), sources.begin(), [&](const auto& program) {
            return emitProgram(graph, ledger.pipelines()[program.pipeline]).source;
        });
        std::ranges::transform(compiler.compileTogether(sources), &costs[first],
                               [](const Result<CompiledProgram>& program) { return costOf(program); });
    });
    return costs;
}

SwitchCost shaderChange(const Material& before, const Material& after, const Schema& schema, ProgramCache& compiler) {
    const auto forwardCost = [&](const Material& material) {
        return costOf(emitProgram(lower(material, schema), forwardPipeline(schema)).source, compiler);
    };
    return difference(forwardCost(before), forwardCost(after));
}

SwitchCost shaderChangeOfPair(const Material& before, const Material& after, const Schema& schema,
                              ProgramCache& compiler) {
    const std::vector<Result<CompiledProgram>> programs =
        compiler.compileTogether(emitAlike(lower(before, schema), lower(after, schema), forwardPipeline(schema)));
    return difference(costOf(programs[0]), costOf(programs[1]));
}

SwitchCosts switchCosts(const VariantLedger& ledger, const Path& material, ProgramCache& compiler,
                        const Cancel& cancel) {
    const auto entry = std::ranges::find(ledger.entries(), material, &LedgerEntry::file);
    if (entry == ledger.entries().end() || (*entry)->settings.empty()) {
        return {};
    }
    const Project& project = ledger.project();
    const Schema& schema = *project.schema;
    const Material inherited = project.inherited(material);
    const Material& before = *(*entry)->resolved;
    std::vector<std::optional<SwitchCost>> byFeature(schema.features().size());
    parallelFor(byFeature.size(), [&](std::size_t index) {
        const Definition& feature = schema.features()[index];
        Material flipped = project.own(material);
        MaterialEditor editor(flipped, inherited, schema);
        editor.setEnabled(feature.id, !isEnabled(before, feature));
        const Material after = editor.resolved();
        if (!cancel && !feature.alwaysOn && !brokenRule(enabledFeatures(after, schema), schema)) {
            SwitchCost& cost = byFeature[index].emplace(shaderChange(before, after, schema, compiler));
            cost.programs = ledger.tryOut({{material, flipped}}).programs;
        }
    });
    SwitchCosts costs;
    for (std::size_t index = 0; const std::optional<SwitchCost>& cost : byFeature) {
        if (const Definition& feature = schema.features()[index++]; cost) {
            costs.emplace(feature.id, *cost);
        }
    }
    return costs;
}

} // namespace nacre
