// What flipping a switch would do to the project, known before it is flipped.
#pragma once

#include "core/shadergen/variant_plan.h"

namespace nacre {

struct SwitchCost {
    int programs = 0; ///< How many more the project would ship; negative for fewer.

    bool operator==(const SwitchCost&) const = default;
};

/// By feature. One whose flip would break a rule between features is left out.
using SwitchCosts = std::map<std::string, SwitchCost>;

/// For the switches of `material`, with the instances that follow it. `plan` is that of `project`.
SwitchCosts switchCosts(const Project& project, const VariantPlan& plan, const Path& material);

} // namespace nacre
