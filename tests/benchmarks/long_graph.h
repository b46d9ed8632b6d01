// A material of any number of nodes.
#pragma once

#include "core/material/material_file.h"

#include <fmt/format.h>

namespace nacre::bench {

/// A tree, in which each node mixes two others.
inline Path writeLongGraph(const Path& file, int nodes) {
    Material material;
    for (int number = 1; number <= nodes; ++number) {
        Node& node = material.nodes[fmt::format("n{}", number)];
        node.type = "mix";
        if (2 * number + 1 <= nodes) {
            node.inputs = {{"a", Wire{fmt::format("n{}", 2 * number)}},
                           {"b", Wire{fmt::format("n{}", 2 * number + 1)}}};
        }
    }
    material.features["surface"].inputs["roughness"] = Wire{"n1"};
    saveMaterial(material, file);
    return file;
}

} // namespace nacre::bench
