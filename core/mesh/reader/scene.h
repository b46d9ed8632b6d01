// Turns Assimp's scene into a ForeignModel.
#pragma once

#include "core/base/diagnostic.h"
#include "core/mesh/foreign_model.h"

#include <assimp/scene.h>

namespace Assimp {
class Importer;
}

namespace nacre {

/// The scene's materials, without the default one that Assimp adds even where no mesh needs it.
std::vector<const aiMaterial*> materialsBySlot(const aiScene& scene);

/// With the embedded images that they name.
void takeMaterials(const aiScene& scene, ForeignModel& model);

/// Cuts the scene that `importer` holds into triangles. Throws Error, and then leaves `model` as it was.
void takeGeometry(Assimp::Importer& importer, const Path& file, ForeignModel& model);

} // namespace nacre
