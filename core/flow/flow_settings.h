// What a material's flow feature says, as far as the painter and the viewport's clock need it.
#pragma once

#include "core/material/inputs.h"

namespace nacre {

inline constexpr const char* flowFeature = "flow";

InputAddress flowInput(const std::string& id);

struct FlowSettings {
    bool enabled = false;
    double periodSeconds = 1;
    std::optional<TextureInput> map;
    /// Times a velocity in the map, it gives the way that the surface moves; and the reverse. Each part is 1 or -1.
    glm::vec2 axisSigns{1};
};

FlowSettings readFlowSettings(const Material& resolved, const Schema& schema);

} // namespace nacre
