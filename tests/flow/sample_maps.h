// Flow maps and strokes for tests.
#pragma once

#include "core/flow/stroke.h"

#include <algorithm>
#include <random>

namespace nacre::test {

/// Every byte at random, blue and alpha too.
inline FlowMap noisyMap(glm::ivec2 size) {
    std::mt19937 random(size.x);
    Bytes rgba(sizeof(glm::u8vec4) * size.x * size.y);
    std::ranges::generate(rgba, [&] { return static_cast<std::uint8_t>(random()); });
    return {size, rgba};
}

inline Stroke flatStroke(const FlowMap& map, const Brush& brush, bool wraps = true) {
    return {std::make_shared<FlatSurface>(map.size(), wraps), brush};
}

/// Through points in texels.
inline void paintFlat(FlowMap& map, const Brush& brush, const std::vector<glm::vec2>& path, bool wraps = true) {
    Stroke stroke = flatStroke(map, brush, wraps);
    for (const glm::vec2& point : path) {
        stroke.moveTo(map, {{point, 0}});
    }
}

} // namespace nacre::test
