#include "core/mesh/assimp_file.h"

#include "core/base/files.h"
#include "core/mesh/collada_images.h"
#include "core/mesh/model_geometry.h"
#include "core/mesh/ply_check.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace nacre {
namespace {

/// A binary STL file is its header and a record for each triangle. A text one fits that size only by chance.
void checkStlSize(const Path& path) {
    constexpr std::uintmax_t headerBytes = 84;
    constexpr std::uintmax_t recordBytes = 50;
    std::uint32_t count = 0;
    std::ifstream stream(path, std::ios::binary);
    stream.seekg(headerBytes - sizeof(count)).read(reinterpret_cast<char*>(&count), sizeof(count));
    if (fileSize(path) == headerBytes + recordBytes * count) {
        checkTriangleCount(count, path);
    }
}

} // namespace

bool isAssimpFile(const Path& path) {
    // Assimp also claims these. The first three far more often hold something else. A damaged file of the other kinds
    // crashes or hangs it, which would take an artist's unsaved work along.
    static const std::set<std::string> refused{"",         ".xml",       ".raw", ".cob", ".scn", ".md5mesh",
                                               ".md5anim", ".md5camera", ".mdl", ".smd", ".vta"};
    const std::string extension = lowerCaseExtension(path);
    if (refused.contains(extension)) {
        return false;
    }
    static const Assimp::Importer importer;
    return importer.IsExtensionSupported(extension);
}

const aiScene& readAssimpScene(Assimp::Importer& importer, const Path& path) {
    if (lowerCaseExtension(path) == ".ply") {
        checkPlyIsWhole(path);
    } else if (lowerCaseExtension(path) == ".stl") {
        checkStlSize(path);
    }
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(toUtf8(path), aiProcess_ValidateDataStructure);
    if (scene == nullptr && lowerCaseExtension(path) == ".dae") {
        scene = readColladaWithImages(importer, path, aiProcess_ValidateDataStructure);
    }
    if (scene == nullptr) {
        throw Error(path, std::string("cannot be read as a model: ") + importer.GetErrorString());
    }
    return *scene;
}

std::vector<const aiMaterial*> materialsBySlot(const aiScene& scene) {
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    std::vector<const aiMaterial*> materials;
    for (unsigned index = 0; index < scene.mNumMaterials; ++index) {
        if (scene.mMaterials[index]->GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) ||
            std::ranges::count(meshes, index, &aiMesh::mMaterialIndex) > 0) {
            materials.push_back(scene.mMaterials[index]);
        }
    }
    return materials;
}

} // namespace nacre
