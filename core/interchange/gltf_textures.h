// Turns glTF's references to textures into texture inputs: image, sampler, UV set and transform.
#pragma once

#include "core/interchange/import_builder.h"
#include "core/mesh/gltf_file.h"
#include "core/schema/json.h"

namespace nacre {

class GltfTextures {
public:
    GltfTextures(const GltfFile& file, ImportBuilder& builder) : m_file(file), m_builder(builder) {}

    /// None for a reference that is null, or to a texture that cannot be used.
    std::optional<TextureInput> read(const Json& reference);

private:
    Path locateImage(int index);

    const GltfFile& m_file;
    ImportBuilder& m_builder;
    std::map<int, Path> m_images;
};

} // namespace nacre
