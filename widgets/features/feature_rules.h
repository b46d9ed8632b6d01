// The requirements and conflicts between features, in an artist's words, each with the flips that would satisfy it.
#pragma once

#include "core/material/inputs.h"

#include <QString>

namespace nacre {

/// Switches by their features' ids, and where each is to stand.
using Flips = std::map<std::string, bool>;

/// The flips that leave `feature` on or off and break no rule that concerns it or another flipped feature. Nothing
/// if there are none, as when it conflicts with a feature that is always on.
std::optional<Flips> flipsFor(const Definition& feature, bool on, const FeatureSet& enabled, const Schema& schema);

struct RuleAdvice {
    QString explanation;    ///< Empty if no rule stands in the way.
    bool isBroken = false;  ///< The rule is broken now. Otherwise it would be, by a plain flip of the switch.
    QString remedy;         ///< What the one click does. Empty if nothing helps.
    bool remedyIsOn = true; ///< Where that click leaves the feature's own switch.
};

RuleAdvice adviceOn(const Definition& feature, const FeatureSet& enabled, const Schema& schema);

} // namespace nacre
