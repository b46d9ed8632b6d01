#include "core/stage/temporal_average.h"

#include "core/base/color.h"

#include <array>
#include <cmath>

namespace nacre {
namespace {

constexpr std::size_t codes = 256;
/// Enough for every code to come back as it went in.
constexpr std::size_t linearSteps = 16383;

template <typename Value, std::size_t Count, typename Function>
std::array<Value, Count> tabulate(Function function) {
    std::array<Value, Count> table{};
    for (std::size_t index = 0; index < Count; ++index) {
        table[index] = function(static_cast<float>(index) / static_cast<float>(Count - 1));
    }
    return table;
}

} // namespace

void TemporalAverage::add(std::span<const std::uint8_t> rgba) {
    static const auto decoded = tabulate<float, codes>(srgbToLinear);
    for (std::size_t index = 0; index < m_sums.size(); ++index) {
        const auto pixel = rgba.subspan(4 * index, 4);
        m_sums[index] +=
            glm::vec4(decoded[pixel[0]], decoded[pixel[1]], decoded[pixel[2]], 1) * static_cast<float>(pixel[3]);
    }
    ++m_count;
}

Picture TemporalAverage::picture() const {
    static const auto encoded = tabulate<std::uint8_t, linearSteps + 1>(
        [](float linear) { return static_cast<std::uint8_t>(std::lround(255 * linearToSrgb(linear))); });
    Picture picture{m_size, Bytes(4 * m_sums.size())};
    auto* channel = picture.rgba.data();
    for (const glm::vec4& sum : m_sums) {
        const glm::vec3 straight = glm::min(glm::vec3(sum) / std::max(sum.a, 1.0F), 1.0F);
        const glm::uvec4 rounded(glm::vec4(straight * static_cast<float>(linearSteps), sum.a / m_count) + 0.5F);
        *channel++ = encoded[rounded.r];
        *channel++ = encoded[rounded.g];
        *channel++ = encoded[rounded.b];
        *channel++ = static_cast<std::uint8_t>(rounded.a);
    }
    return picture;
}

} // namespace nacre
