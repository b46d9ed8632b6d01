// What a material's flow feature says, as far as the painter and the viewport's clock need it.
#pragma once

#include "core/material/inputs.h"

namespace nacre {

inline constexpr const char* flowFeature = "flow";
/// What generated shaders call the map.
inline constexpr const char* flowMapSampler = "flow_map_texture";

InputAddress flowInput(const std::string& id);

struct FlowSettings {
    bool enabled = false;
    double periodSeconds = 1; ///< On the clock, with the speed taken into account.
    std::optional<TextureInput> map;
    /// Times a velocity in the map, it gives the way that the surface moves; and the reverse. Each part is 1 or -1.
    glm::vec2 axisSigns{1};
};

/// Whether a shader reads the texture's red and green just as the file has them, on the first UV set.
bool isReadPlainly(const TextureInput& texture);
/// `texture` with its sampler, but nothing that `isReadPlainly` objects to.
TextureInput readPlainly(const TextureInput& texture);

FlowSettings readFlowSettings(const Material& resolved, const Schema& schema);

} // namespace nacre
