#include "core/shadergen/glsl_types.h"

#include <fmt/format.h>

namespace nacre {

std::string_view glslType(ValueType type) {
    constexpr std::array<std::string_view, 4> bySize{"float", "vec2", "vec3", "vec4"};
    if (type == ValueType::Draft) {
        return "Draft";
    }
    const bool holdsFour = type == ValueType::Normal || type == ValueType::Texel;
    return type == ValueType::Uv ? "Uv" : bySize[holdsFour ? 3 : componentCount(type) - 1];
}

std::string glslConversion(const std::string& value, ValueType from, ValueType to) {
    if (glslType(from) == glslType(to)) {
        return value;
    }
    if (from == ValueType::Uv) {
        return glslConversion(value + ".place", ValueType::Vector2, to);
    }
    if (to == ValueType::Normal) {
        return fmt::format("vec4({}, 0.0)", glslConversion(value, from, ValueType::Vector3));
    }
    if (from == ValueType::Color && to == ValueType::Number) {
        return fmt::format("luminance({})", value);
    }
    // A constructor spreads a number, and drops a vector's last components.
    const bool padded = from == ValueType::Vector2 && componentCount(to) == 3;
    return fmt::format("{}({}{})", glslType(to), value, padded ? ", 0.0" : "");
}

} // namespace nacre
