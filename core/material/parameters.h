// The values that an artist has given names, for the panel and for the game.
#pragma once

#include "core/material/inputs.h"

namespace nacre {

struct NamedParameter {
    std::string name;
    InputAddress address;
    InputDefinition definition; ///< That of the input, with the name as its label and the artist's slider range.

    /// What a pack calls it.
    static std::string packName(const std::string& name) { return "parameters." + name; }
};

/// For an `input` that has `namedBy`.
std::string parameterName(const Block* block, const Definition& definition, const InputDefinition& input);

/// By name. `material` has its parents resolved.
std::vector<NamedParameter> parametersOf(const Material& material, const Schema& schema);

} // namespace nacre
