// Draws a line around what is seen of one part.
#pragma once

#include "core/models/part_map.h"

#include <QImage>

namespace nacre {

enum class Inside { Clear, Tinted };

/// Of the map's size, and transparent elsewhere.
QImage outlineOf(const PartMap& map, std::uint32_t slot, Inside inside);

} // namespace nacre
