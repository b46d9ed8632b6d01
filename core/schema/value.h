// The types of value that inputs take and wires carry.
#pragma once

#include "core/base/names.h"

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <variant>

namespace nacre {

enum class ValueType {
    Flag,   ///< On or off. Never changes a program.
    Choice, ///< One of some named options. Compiled in.
    Text,
    Gradient, ///< A Ramp of colours.
    Curve,    ///< A Ramp of numbers.
    Draft,
    Number,
    Vector2,
    Vector3,
    Color,  ///< Linear RGB.
    Normal, ///< A direction in tangent space, green up.
    Uv,     ///< Texture coordinates that know their size on screen and how they flow. Unless wired, the first UV set.
    Any,    ///< On a node: the widest type among the node's `Any` inputs.
    Texel,  ///< Only inside a shader: the four numbers that a fetch gives.
};
inline constexpr Names<ValueType, 13> valueTypeNames{
    {"bool", "choice", "text", "gradient", "curve", "draft", "float", "vec2", "vec3", "color", "normal", "uv", "any"}};

/// Whether the type holds numbers, and so may come from a texture or a wire.
constexpr bool isNumeric(ValueType type) {
    return type >= ValueType::Number;
}

constexpr bool isRamp(ValueType type) {
    return type == ValueType::Gradient || type == ValueType::Curve;
}

/// How many numbers a value holds; for `Any`, the most that it can.
constexpr int componentCount(ValueType type) {
    return type <= ValueType::Number ? 1 : type == ValueType::Vector2 || type == ValueType::Uv ? 2 : 3;
}

/// One to three numbers. A single number stands for all components.
struct Constant {
    glm::dvec3 value{0};
    int size = 1;
    bool hex = false; ///< It was given as "#rrggbb", and is saved so.

    Constant() = default;
    Constant(double number) : value(number) {}
    Constant(double x, double y) : value(x, y, 0), size(2) {}
    Constant(double x, double y, double z) : value(x, y, z), size(3) {}

    /// From the first `size` of `numbers`.
    static Constant ofSize(int size, const glm::dvec3& numbers) {
        return size == 1   ? Constant(numbers.x)
               : size == 2 ? Constant(numbers.x, numbers.y)
                           : Constant(numbers.x, numbers.y, numbers.z);
    }

    bool operator==(const Constant&) const = default;
};

/// From sRGB "#rrggbb" to linear.
std::optional<Constant> parseHexColor(std::string_view text);
/// From linear to sRGB "#rrggbb", clamped.
std::string formatHexColor(const glm::dvec3& color);

struct Choice {
    std::string option;

    bool operator==(const Choice&) const = default;
};

struct Text {
    std::string text;

    bool operator==(const Text&) const = default;
};

struct Stop {
    double place = 0;
    Constant value;

    bool operator==(const Stop&) const = default;
};

inline constexpr std::size_t mostStops = 16;

/// A gradient or a curve.
struct Ramp {
    std::vector<Stop> stops; ///< At least one, in any order.

    bool operator==(const Ramp&) const = default;
};

/// One repeat of a weave: at which crossings the warp, which runs down, lies over the weft, which runs across.
struct Draft {
    static constexpr int largest = 16;

    int width = 2;
    int height = 2;
    std::array<std::uint16_t, largest> rows{0b01, 0b10}; ///< From the top; bit 0 is on the left. 0 beyond the size.

    bool operator==(const Draft&) const = default;
};

/// A value that is written out in full, unlike a texture or a wire.
using Literal = std::variant<Constant, bool, Choice, Text, Ramp, Draft>;

} // namespace nacre
