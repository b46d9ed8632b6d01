#include "core/variants/costs.h"

#include "core/base/parallel.h"
#include "core/material/edits.h"
#include "core/shadergen/lower.h"

namespace nacre {

std::optional<ShaderCost> costOf(const ProgramSource& source, ProgramCache& compiler) {
    const Result<CompiledProgram> program = compiler.compile(source);
    return program ? std::optional(program->cost()) : std::nullopt;
}

SwitchCost shaderChange(const Material& before, const Material& after, const Schema& schema, ProgramCache& compiler) {
    const auto forwardCost = [&](const Material& material) {
        return costOf(emitProgram(lower(material, schema), forwardPipeline(schema)).source, compiler);
    };
    const std::optional<ShaderCost> first = forwardCost(before);
    const std::optional<ShaderCost> second = forwardCost(after);
    if (!first || !second) {
        return {};
    }
    return {0, static_cast<int>(second->instructions - first->instructions),
            static_cast<int>(second->textureFetches - first->textureFetches)};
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
