// Makes the tables of image-based lighting: prefiltered environments and the DFG table.
#pragma once

#include "core/texture/image.h"

#include <nacre/environment.h>

namespace nacre {

constexpr int smallestEnvironmentSize = 16;
constexpr int defaultEnvironmentSize = 256;
constexpr int largestEnvironmentSize = 1024;

/// The perceptual roughness of a level of the specular cube.
float roughnessOfLevel(int level, int levels);

/// "studio", or the UTF-8 path of an equirectangular image. Throws Error.
Environment loadEnvironment(const std::string& nameOrFile, int size = defaultEnvironmentSize);

/// An integer image is taken as sRGB. The result has no name. Throws Error unless `size`, the side of the largest
/// cube face, is a power of two from 16 to 1024.
Environment prefilter(const Image& panorama, int size = defaultEnvironmentSize);

/// A 64x64 half-float KTX2 texture. From the first texel centre to the last, x is sqrt(N.V) and y is perceptual
/// roughness, both from 0 to 1. The single-scatter albedo of GGX is f0 * red + f90 * green. Blue is the albedo of
/// white sheen, which passes 1 at grazing angles.
Blob buildDfgTable();

} // namespace nacre
