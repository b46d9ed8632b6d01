// The two environments that need no file: a photographic studio and a clear day.
#pragma once

#include "core/texture/image.h"

#include <optional>
#include <string_view>

namespace nacre {

/// The equirectangular float image for "studio" or "sky".
std::optional<Image> builtInPanorama(std::string_view name);

} // namespace nacre
