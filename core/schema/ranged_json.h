// Floats in JSON that must lie within limits. What does not throws a located Error.
#pragma once

#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {

/// Compared as floats, so that a limit that was saved can be read again.
inline float within(const Range& limits, double number, const JsonCursor& source) {
    if (const auto rounded = static_cast<float>(number);
        rounded < static_cast<float>(limits.lowest) || rounded > static_cast<float>(limits.highest)) {
        source.fail(fmt::format("{} is not between {:g} and {:g}", number, limits.lowest, limits.highest));
    }
    return static_cast<float>(number);
}

/// Leaves the three floats of `vector` as they are where `key` is left out.
template <typename Vector>
void readVector(const JsonCursor& owner, const std::string& key, const Range& limits, Vector& vector) {
    if (const std::optional<JsonCursor> member = owner.find(key)) {
        const Constant constant = readConstant(*member);
        if (constant.size == 2) {
            member->fail("it needs one number or three");
        }
        for (int index = 0; index < 3; ++index) {
            vector[index] = within(limits, constant.value[index], *member);
        }
    }
}

} // namespace nacre
