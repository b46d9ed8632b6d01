// How the types of values are spelt and converted in GLSL.
#pragma once

#include "core/schema/value.h"

namespace nacre {

std::string_view glslType(ValueType type);

/// The expression `value`, of the type `from`, as one of the type `to`.
std::string glslConversion(const std::string& value, ValueType from, ValueType to);

} // namespace nacre
