// Holds a project against its budgets, and names what takes it over them.
#pragma once

#include "core/variants/costs.h"

namespace nacre {

/// One error for the programs, and one for each material with too many samplers, instructions or texels. It compiles
/// only the programs that could be over.
Diagnostics budgetProblems(const VariantLedger& ledger, ProgramCache& compiler, const Cancel& cancel = false);

} // namespace nacre
