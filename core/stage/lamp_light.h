// Turns an artist's lamps into what a frame holds.
#pragma once

#include "core/stage/scene.h"

namespace nacre {

inline constexpr float warmestKelvin = 1000;
inline constexpr float coolestKelvin = 15000;

/// Of a black body, in linear sRGB with a luminance of 1.
glm::vec3 blackBodyColor(float kelvin);

/// Its temperature's colour, filtered by its own.
glm::vec3 colorOf(const Lamp& lamp);

/// Sets the lamps that the view has, and leaves the others as they are.
void placeLamps(const View& view, const Mesh& mesh, FrameBlock& block);

/// Gives a sky's sun the first of the frame's lamps that is dark: the key, the fill or the rim. Shadows that have
/// neither a sun nor a key light get the usual lamp. The frame's turn must be set. Gives the blocks of the
/// clouds' shadows, where the scene takes them.
std::vector<UniformBlock> placeSun(const View& view, const Scene& scene, FrameBlock& block);

} // namespace nacre
