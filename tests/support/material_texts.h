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

/// The file of a node whose output "color" is that texture.
inline std::string subgraphWithTexture(std::string_view file) {
    return fmt::format(R"({{"outputs": [{{"id": "color", "type": "color"}}], "label": "Moss", "order": 7, "graph": {{
        "nodes": {{"map": {{"type": "image", "image": {{"texture": "{}", "filter": "nearest"}}}}}},
        "outputs": {{"color": {{"node": "map"}}}}}}}})",
                       file);
}

} // namespace nacre::test
