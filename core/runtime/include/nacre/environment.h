// Image-based light, prefiltered for Nacre's shaders.
#pragma once

#include <nacre/blob.h>

#include <string>

namespace nacre {

struct Environment {
    std::string name;
    /// A half-float KTX2 cube map. With t = level / (levels - 1), a level is the radiance under the GGX lobe of
    /// perceptual roughness t * (1 + t) / 2.
    Blob specular;
    /// A half-float KTX2 cube map of irradiance / pi: the radiance of a white matte surface facing that way.
    Blob irradiance;
    /// Multiplies both maps. It is above 1 where a sun would overflow a half float.
    float scale = 1;
};

} // namespace nacre
