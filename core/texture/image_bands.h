// Reads an image in bands of rows, so that a large one need not be in memory whole.
#pragma once

#include "core/texture/image.h"

#include <functional>

namespace nacre {

/// A band starts on a multiple of this many rows, and only the last may end on another.
constexpr int bandAlignment = 16;

using TakeBand = std::function<void(int top, const Image& band)>;

/// Calls `begin` once with the header, and then `take` for each band, in any order and from several threads at once.
/// OpenEXR and Radiance files come in narrow bands, and the others in one. Throws Error.
void loadBands(const Path& path, const std::function<void(const ImageInfo&)>& begin, const TakeBand& take);

} // namespace nacre
