// What each part of a model does to the light on its other parts.
#pragma once

#include "core/material/material.h"
#include "core/schema/schema.h"

#include <nacre/mesh.h>

#include <functional>

namespace nacre {

struct PartLight {
    bool isClear = false; ///< It casts no shade.
    float glow = 0;       ///< Its luminance where that is even, in whole stops, so that few edits need a new bake.

    bool operator==(const PartLight&) const = default;
};

/// Of a material with its parents' inputs resolved.
PartLight partLightOf(const Material& material, const Schema& schema);

/// One for each part of `mesh`. Where all are alike they are plain, since a mesh is then baked for any material.
std::vector<PartLight> partLightsOf(const Mesh& mesh, const std::function<PartLight(std::size_t slot)>& ofSlot);

} // namespace nacre
