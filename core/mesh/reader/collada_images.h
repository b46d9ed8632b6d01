// Assimp 5.2 refuses a COLLADA file whose images are embedded, or are named as version 1.5 names them.
#pragma once

#include "core/base/diagnostic.h"

struct aiScene;

namespace Assimp {
class Importer;
}

namespace nacre {

/// Gives `importer` the file with its images restated in the one form that Assimp knows, and adds the embedded ones to
/// the scene. Null if Assimp refuses that too. Throws Error if the file is not XML.
const aiScene* readColladaWithImages(Assimp::Importer& importer, const Path& file, unsigned steps);

} // namespace nacre
