// Turns a bake into a slot's factors and, for what varies, its texture.
#pragma once

#include "core/bake/surface_baker.h"
#include "core/gltf/texture_slot.h"

namespace nacre {

/// What a SurfaceBaker is to select for the slot. It points into the plan.
std::vector<BakedValue> valuesToBake(const TextureSlot& slot, const ExportPlan& plan);

/// `tiling` is that of the whole material.
SlotContent fillFromBake(const TextureSlot& slot, const SurfaceBake& bake, const std::optional<UvTransform>& tiling);

} // namespace nacre
