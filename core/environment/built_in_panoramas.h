// The panorama that needs no file: a photographic studio.
#pragma once

#include "core/texture/image.h"

#include <optional>
#include <string_view>

namespace nacre {

/// The equirectangular float image for "studio".
std::optional<Image> builtInPanorama(std::string_view name);

} // namespace nacre
