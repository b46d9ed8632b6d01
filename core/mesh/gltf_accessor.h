// Decodes glTF accessors: strided, normalised or sparse, with every bound checked.
#pragma once

#include "core/mesh/gltf_file.h"

#include <glm/glm.hpp>

namespace nacre {

/// Components that the accessor lacks are 1, as a colour's alpha is. `Vector` is glm::vec2, vec3 or vec4.
template <typename Vector>
std::vector<Vector> readVectors(const GltfFile& file, int accessor);

std::vector<std::uint32_t> readIndices(const GltfFile& file, int accessor);

} // namespace nacre
