// Holds each material's textures, as they ship, against the project's budgets.
#pragma once

#include "core/variants/ledger.h"

namespace nacre {

/// One error for each texture that is too large, and one for each material whose textures take too much memory. It
/// reads only the images' headers.
Diagnostics textureBudgetProblems(const VariantLedger& ledger);

} // namespace nacre
