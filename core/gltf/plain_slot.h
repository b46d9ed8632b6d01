// Fills a slot from constants and images, with no drawing: an image is copied if it can be, and else repacked.
#pragma once

#include "core/gltf/texture_slot.h"

namespace nacre {

/// `tiling` is that of the whole material. None where the slot must be baked. Throws Error.
std::optional<SlotContent> fillPlainly(const TextureSlot& slot, const std::optional<UvTransform>& tiling);

} // namespace nacre
