#include "core/interchange/import.h"

#include "core/base/files.h"
#include "core/interchange/model_materials.h"
#include "core/mesh/gltf_file.h"
#include "core/mesh/mesh.h"
#include "core/texture/image.h"

namespace nacre {

Import importModelMaterials(const Path& model) {
    const Path file = absolutePath(model);
    Import import = isGltfFile(file) ? importGltfMaterials(file) : importAssimpMaterials(file);
    if (import.materials.empty()) {
        throw Error(file, "holds neither materials nor meshes");
    }
    return import;
}

Import importSource(const Path& source) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(source, error);
    if (error) {
        throw Error(source, "cannot be read: " + error.message());
    }
    if (std::filesystem::is_directory(status)) {
        return importTextureSets(source);
    }
    if (isImageFile(source)) {
        return importTextureFiles({&source, 1});
    }
    if (isModelFile(source)) {
        return importModelMaterials(source);
    }
    throw Error(source, "is neither a folder of textures, an image nor a model");
}

} // namespace nacre
