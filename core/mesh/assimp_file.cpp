#include "core/mesh/assimp_file.h"

#include "core/base/files.h"
#include "core/mesh/collada_images.h"
#include "core/mesh/ply_check.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>

#include <set>

namespace nacre {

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
