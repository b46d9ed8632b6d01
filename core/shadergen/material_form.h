// Tells, without lowering them, that materials differ in nothing that could reach their programs.
#pragma once

#include "core/material/inputs.h"

namespace nacre {

/// Equal for resolved materials that differ at most in numbers, in which images they name, and in layout. Each of their
/// settings then has the same `structureKey`, and the same places for its textures.
std::uint64_t formKey(const Material& material, const Schema& schema);

} // namespace nacre
