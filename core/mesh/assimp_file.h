// Opens a model through Assimp, in one way for both its geometry and its materials, so that their indices agree.
#pragma once

#include "core/base/diagnostic.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace nacre {

/// Judges by the extension alone.
bool isAssimpFile(const Path& path);

/// The scene belongs to `importer`, and its indices have been checked. Throws Error.
const aiScene& readAssimpScene(Assimp::Importer& importer, const Path& path);

/// The scene's materials, without the default one that Assimp adds even where no mesh needs it.
std::vector<const aiMaterial*> materialsBySlot(const aiScene& scene);

} // namespace nacre
