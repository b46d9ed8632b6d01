// What becomes of features that glTF has no exact match for: resources/gltf-stand-ins.json.
#pragma once

#include "core/material/material.h"

namespace nacre {

struct StandIn {
    struct Copy {
        InputAddress from;
        InputAddress to;
    };

    std::string feature;
    std::map<std::string, std::string> choices; ///< It applies while the feature has these options.
    bool paints = false;                        ///< Its step of the coat hook fills in the surface, and can be baked.
    std::vector<Copy> additions;                ///< Inputs of features that are switched on for it, unless they are on.
    std::string loss;                           ///< The rest of a sentence that starts with the feature's label.
};

const std::vector<StandIn>& standIns();

} // namespace nacre
