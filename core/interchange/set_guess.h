// Chooses among the images of one texture set.
#pragma once

#include "core/interchange/texture_names.h"

namespace nacre {

/// The maps in use, in the order of their roles, and then the images that are left out. Reads only headers.
std::vector<MapGuess> guessMaps(std::span<const NamedImage> names);

} // namespace nacre
