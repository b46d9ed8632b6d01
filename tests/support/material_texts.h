// The texts of .nmat files that set one input.
#pragma once

#include "tests/support/materials.h"

#include <fmt/format.h>

namespace nacre::test {

inline std::string withRoughness(double value) {
    return nmat(fmt::format(R"("surface": {{"roughness": {}}})", value));
}

/// As the base colour.
inline std::string withTexture(std::string_view file) {
    return nmat(fmt::format(R"("surface": {{"baseColor": {{"texture": "{}"}}}})", file));
}

} // namespace nacre::test
