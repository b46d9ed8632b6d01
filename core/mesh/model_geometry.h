// Reads the triangles of a model file: first as the file gives them, then mended and placed in the world.
// Bad files throw Error.
#pragma once

#include "core/base/diagnostic.h"
#include "core/mesh/geometry.h"

namespace Assimp {
class Importer;
}

namespace nacre {

/// One primitive of one node, in its own space. Its indices and positions are checked, and the rest may be missing.
struct ModelPart {
    std::string name;
    Geometry geometry;
    glm::dmat4 toWorld{1};
    std::size_t normalMapUvSet = 0; ///< Generated tangents follow it.
    std::string materialName;       ///< As in the file. It may be empty.
};

/// Points and lines are left out.
struct ModelParts {
    std::vector<ModelPart> parts;
    double metresPerUnit = 1;
    float creaseDegrees = 0;   ///< Where normals are missing, edges sharper than this stay sharp.
    bool isIndexed = true;     ///< If not, each face has vertices of its own.
    std::vector<Path> buffers; ///< The further files that the triangles were read from.
};

ModelParts readModelParts(const Path& file);

/// One Geometry for each part, in the world, with unit normals and tangents.
std::vector<Geometry> finishParts(ModelParts model, const Path& file);

// The two readers, and what they share.

ModelParts readGltfParts(const Path& file);
/// `importer` holds the file's scene.
ModelParts readAssimpParts(Assimp::Importer& importer, const Path& file);

constexpr std::size_t maximumTriangleCount = 20'000'000;

void checkTriangleCount(std::size_t count, const Path& file);
void checkPosition(const glm::vec3& position, const Path& file);

/// `geometry` without its unused vertices, and with zeros for values that are not finite.
Geometry checkedGeometry(Geometry geometry, const Path& file);

} // namespace nacre
