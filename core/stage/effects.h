// What a view adds to the lit scene, and which portion of its picture one frame draws.
#pragma once

#include "core/base/names.h"

#include <glm/glm.hpp>

namespace nacre {

enum class AntiAliasing { Msaa, Fxaa, Temporal, None };
inline constexpr Names<AntiAliasing, 4> antiAliasingNames{{"msaa", "fxaa", "temporal", "none"}};

/// Glare: light is moved to the pixels around, and none is added.
struct Bloom {
    float strength = 0.1F; ///< The share of all light that is moved.
    float spread = 0.6F;   ///< From 0, a tight halo, to 1, a veil.

    bool operator==(const Bloom&) const = default;
};

/// Dims the environment's light where the depth buffer shows something near.
struct AmbientOcclusion {
    float radius = 0.4F; ///< In radii of the mesh.
    float strength = 1;  ///< The visible share of the sky is raised to this power.

    bool operator==(const AmbientOcclusion&) const = default;
};

/// A thin lens.
struct DepthOfField {
    float aperture = 0.08F;             ///< Its diameter, in radii of the mesh.
    std::optional<float> focusDistance; ///< Along the line of sight. Unless given: to what is in the picture's middle.

    bool operator==(const DepthOfField&) const = default;
};

/// All but the defaults need `addEffectPrograms`. A view of a surface's property takes only the anti-aliasing.
struct Effects {
    AntiAliasing antiAliasing = AntiAliasing::Msaa;
    int temporalSteps = 32; ///< How many frames a temporal picture averages.
    std::optional<Bloom> bloom;
    std::optional<AmbientOcclusion> occlusion;
    std::optional<DepthOfField> depthOfField;

    bool operator==(const Effects&) const = default;
};

struct Portion {
    glm::ivec2 origin{0}; ///< In pixels, from the picture's bottom left.
    glm::ivec2 size{0};   ///< Zero for the whole picture.
    int step = 0;         ///< From 1 up, a frame of a temporal average, shifted within the pixel. 0 stands alone.

    bool operator==(const Portion&) const = default;
};

} // namespace nacre
