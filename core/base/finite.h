// Tells vectors that can be calculated with from those that hold an infinity or NaN.
#pragma once

#include <glm/glm.hpp>

namespace nacre {

template <glm::length_t Length, typename Number>
bool isFinite(const glm::vec<Length, Number>& vector) {
    // Only infinities and NaN give anything but zero.
    return vector * Number{0} == glm::vec<Length, Number>(0);
}

} // namespace nacre
