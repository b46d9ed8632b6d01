// Figures and facts read straight from a binary.
#pragma once

#include "core/compile/spirv/module.h"

namespace nacre::spirv {

struct OperationCounts {
    std::size_t operations = 0; ///< Pure ones, conditional branches and discards.
    std::size_t textureFetches = 0;
    std::size_t loops = 0;
};

OperationCounts countOperations(std::span<const Encoded> code);

/// Without names and other notes for debuggers. `code` is the decoded `binary`.
Words withoutNames(const Words& binary, std::span<const Encoded> code);

/// The results that source code must keep in variables, because they are read more than once or in another block.
std::vector<Id> sharedResults(const Words& binary, std::span<const Encoded> code);

/// Whether it uses only kinds of textures and of interpolation that GLSL ES 300 writes just as GLSL 330 does.
bool staysWithinEs(std::span<const Encoded> code);

} // namespace nacre::spirv
