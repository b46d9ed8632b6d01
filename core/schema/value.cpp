#include "core/schema/value.h"

#include "core/base/color.h"

#include <fmt/format.h>

#include <charconv>

namespace nacre {

std::optional<Constant> parseHexColor(std::string_view text) {
    std::uint32_t packed = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, packed, 16).ptr != end) {
        return std::nullopt;
    }
    const auto channel = [&](int shift) {
        return srgbToLinear(static_cast<float>((packed >> shift) & 0xFF) / 255);
    };
    Constant color(channel(16), channel(8), channel(0));
    color.hex = true;
    return color;
}

std::string formatHexColor(const glm::dvec3& color) {
    const auto level = [](double linear) {
        return std::lround(255 * linearToSrgb(static_cast<float>(std::clamp(linear, 0.0, 1.0))));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", level(color.r), level(color.g), level(color.b));
}

} // namespace nacre
