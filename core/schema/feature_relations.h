// How two features stand to each other.
#pragma once

#include "core/schema/definition.h"

#include <algorithm>

namespace nacre {

inline bool needs(const Definition& feature, const Definition& other) {
    return std::ranges::count(feature.requiredFeatures, other.id) > 0;
}

/// Either may say so.
inline bool conflicts(const Definition& feature, const Definition& other) {
    return std::ranges::count(feature.conflictingFeatures, other.id) > 0 ||
           std::ranges::count(other.conflictingFeatures, feature.id) > 0;
}

} // namespace nacre
