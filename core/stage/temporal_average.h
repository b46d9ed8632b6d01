// Averages the frames of a view that are shifted within the pixel, which makes a supersampled picture.
#pragma once

#include "core/stage/picture.h"

#include <span>

namespace nacre {

class TemporalAverage {
public:
    explicit TemporalAverage(glm::ivec2 size) : m_size(size), m_sums(static_cast<std::size_t>(size.x) * size.y) {}

    /// The pixels of a Picture of that size.
    void add(std::span<const std::uint8_t> rgba);
    /// As the resolve averages samples: in linear light, after the tone map. At least one must have been added.
    Picture picture() const;

private:
    glm::ivec2 m_size;
    std::vector<glm::vec4> m_sums; ///< Premultiplied by alpha, which is in 0..255.
    float m_count = 0;
};

} // namespace nacre
