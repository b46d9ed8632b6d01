// Packs linear values into the bytes of a texture format.
#pragma once

#include <nacre/texture.h>

#include <span>

namespace nacre {

constexpr float largestHalf = 65504;

/// `values` holds the format's channels for one texel after another. Each is rounded to the nearest that the format
/// has; none may be NaN.
void encodeTexels(TextureFormat format, std::span<const float> values, std::span<std::uint8_t> target);

} // namespace nacre
