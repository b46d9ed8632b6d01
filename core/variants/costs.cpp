#include "core/variants/costs.h"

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

SwitchCosts switchCosts(const VariantLedger& ledger, const Path& material, ProgramCache& compiler) {
    const auto entry = std::ranges::find(ledger.entries(), material, &LedgerEntry::file);
    if (entry == ledger.entries().end() || (*entry)->settings.empty()) {
        return {};
    }
    const Project& project = ledger.project();
    const Schema& schema = *project.schema;
    const Material inherited = project.inherited(material);
    SwitchCosts costs;
    for (const Definition& feature : schema.features()) {
        Material flipped = project.own(material);
        MaterialEditor editor(flipped, inherited, schema);
        editor.setEnabled(feature.id, !isEnabled((*entry)->resolved, feature));
        const Material resolved = editor.resolved();
        if (!feature.alwaysOn && !brokenRule(enabledFeatures(resolved, schema), schema)) {
            SwitchCost& cost = costs[feature.id] = shaderChange((*entry)->resolved, resolved, schema, compiler);
            cost.programs = ledger.tryOut({{material, flipped}}).programs;
        }
    }
    return costs;
}

} // namespace nacre
