// Image-based light, prefiltered for Nacre's shaders.
#pragma once

#include <nacre/blob.h>
#include <nacre/lamp.h>

#include <optional>
#include <string>

namespace nacre {

struct CloudSheet;

/// What a procedural sky has beside its maps. Directions are the environment's, before a frame turns it.
struct Sky {
    Float3 toSun{0, 1, 0}; ///< Of length 1. At night the moon takes the sun's place.
    Float3 sunColor{};     ///< The irradiance on a surface that faces it. The maps hold none of this light.
    Float3 fogColor{};
    Float3 discColor{};  ///< The radiance of its disc, before clouds hide it.
    bool isMoon = false; ///< Whether that disc is the moon's.
    /// For the viewer, and finer than the maps: a half-float KTX2 image of the upper hemisphere. Alpha is the share of
    /// the disc and the stars that shows through the clouds.
    Blob backdrop;
    Blob stars; ///< Laid out likewise. A texel holds one star's direction, and in alpha its irradiance in millionths.
    std::shared_ptr<const CloudSheet> clouds; ///< For the editor, which moves them and casts shadows. Null in a pack.
};

struct Environment {
    std::string name;
    /// A half-float KTX2 cube map. With t = level / (levels - 1), a level is the radiance under the GGX lobe of
    /// perceptual roughness t * (1 + t) / 2.
    Blob specular;
    /// A half-float KTX2 cube map of irradiance / pi: the radiance of a white matte surface facing that way.
    Blob irradiance;
    /// Multiplies both maps. It is above 1 where a sun would overflow a half float.
    float scale = 1;
    std::optional<Sky> sky;
};

} // namespace nacre
