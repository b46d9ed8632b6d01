// Reads the triangles of a model file: first as the file gives them, then mended and placed in the world.
// Bad files throw Error.
#pragma once

#include "core/mesh/geometry_checks.h"
#include "core/mesh/is_cancelled.h"

namespace nacre {

struct ForeignModel;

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
    float creaseDegrees = 0; ///< Where normals are missing, edges sharper than this stay sharp.
    bool isWelded = false;   ///< Whether corners share a vertex just where they agree, whatever the file says.
    /// The further files that were read or looked for, such as a glTF file's buffers or an OBJ file's materials.
    /// They are absolute, and some may not exist.
    std::vector<Path> sideFiles;
};

ModelParts readModelParts(const Path& file, const IsCancelled& isCancelled = {});

/// One Geometry for each part, in the world, with unit normals and tangents.
std::vector<Geometry> finishParts(ModelParts model, const Path& file);

// For each kind of file.

ModelParts readGltfParts(const Path& file);
ModelParts partsOf(ForeignModel model, const Path& file);

} // namespace nacre
