// What is typed into a number field: "0,5", "2*pi", "sqrt(2)/2", or a change such as "*2" and "+=0.1".
#pragma once

#include <optional>
#include <string_view>

namespace nacre {

/// A new number, or a step from whatever number is there.
struct NumberChange {
    enum class Kind { Set, Add, Multiply, Divide };

    double operand = 0;
    Kind kind = Kind::Set;

    double appliedTo(double current) const;
};

/// Nothing for text that makes no sense, or that comes to no finite number. A comma is a decimal point.
std::optional<NumberChange> parseArithmetic(std::string_view text);

} // namespace nacre
