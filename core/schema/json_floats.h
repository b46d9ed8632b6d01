// Floats as JSON numbers that read well.
#pragma once

#include "core/schema/json.h"

#include <fmt/format.h>

#include <cmath>

namespace nacre {

/// With the fewest digits that give the same float. JSON has only null for one that is not finite.
inline OrderedJson shortest(float number) {
    return std::isfinite(number) ? OrderedJson::parse(fmt::format("{}", number)) : OrderedJson();
}

inline OrderedJson shortest(const std::array<float, 3>& numbers) {
    return {shortest(numbers[0]), shortest(numbers[1]), shortest(numbers[2])};
}

} // namespace nacre
