// A surface's textures, texel by texel in the other workflow.
#pragma once

#include "core/convert/input_texels.h"

namespace nacre {

/// A map whose texels are all the same is a constant. Colours are 8-bit sRGB, as they ship, and numbers linear grey.
using ConvertedMap = std::variant<Constant, Image>;

struct ConvertedColors {
    ConvertedMap color;
    ConvertedMap reflection;
};

ConvertedColors convertColors(const ColorTexels& source);

/// One minus a roughness or a glossiness.
Image invertFinish(const InputTexels& finish, bool hasSixteenBits);

} // namespace nacre
