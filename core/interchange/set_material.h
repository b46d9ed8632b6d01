// Chooses among the images of one texture set, and makes its material.
#pragma once

#include "core/interchange/import_builder.h"
#include "core/interchange/texture_names.h"

namespace nacre {

struct SetImage {
    NamedImage name;
    ImageInfo info;
};

/// Nothing if no image is of use. Each guess, and each image that is left out, gets a note.
std::optional<Material> materialOfSet(std::span<const SetImage> images, ImportBuilder& builder);

} // namespace nacre
