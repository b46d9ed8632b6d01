// What flipping a switch would do to the project.
#pragma once

#include <map>
#include <string>

namespace nacre {

/// Each is negative for a saving.
struct SwitchCost {
    int programs = 0;     ///< That the project ships.
    int instructions = 0; ///< In the material's forward program.
    int textureFetches = 0;

    bool operator==(const SwitchCost&) const = default;
};

/// By feature. One whose flip would break a rule between features is left out.
using SwitchCosts = std::map<std::string, SwitchCost>;

} // namespace nacre
