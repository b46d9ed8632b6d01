// What a material's shader costs, and what each of its switches would change.
#pragma once

#include "core/compile/program_cache.h"
#include "core/shadergen/switch_cost.h"
#include "core/variants/ledger.h"

#include <atomic>

namespace nacre {

/// Set it on any thread to end slow work early. The result is then incomplete.
using Cancel = std::atomic<bool>;

/// None where it does not compile.
std::optional<ShaderCost> costOf(const ProgramSource& source, ProgramCache& compiler);

/// Of each of `programs`, which are the ledger's, in its order.
std::vector<std::optional<ShaderCost>> costsOf(const VariantLedger& ledger,
                                               std::span<const VariantLedger::ProgramUse> programs,
                                               ProgramCache& compiler, const Cancel& cancel);

/// From one resolved material's forward program to another's, with no keyword and the switches as they are set.
SwitchCost shaderChange(const Material& before, const Material& after, const Schema& schema, ProgramCache& compiler);

/// The same, but sooner where neither material is compared with any other.
SwitchCost shaderChangeOfPair(const Material& before, const Material& after, const Schema& schema,
                              ProgramCache& compiler);

/// For each switch of `material`, with the instances that follow it.
SwitchCosts switchCosts(const VariantLedger& ledger, const Path& material, ProgramCache& compiler,
                        const Cancel& cancel = false);

} // namespace nacre
