// The filter's inner loop: sums lights under a GGX lobe for a tile of normals, on the processor's widest vectors.
#pragma once

#include "core/environment/light_tree.h"

namespace nacre {

constexpr int tileSide = 8;
constexpr int tileTexels = tileSide * tileSide;

/// Three components, each for all the texels of a tile.
using TileVectors = std::array<std::array<float, tileTexels>, 3>;

/// The mean radiance around each normal, weighted by D(h) N.L with N = V = R (Karis 2013, "Real Shading in Unreal
/// Engine 4").
TileVectors meanUnderLobe(std::span<const Light* const> lights, const TileVectors& normals, float alpha);

} // namespace nacre
