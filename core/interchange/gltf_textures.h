// Turns glTF's references to textures into texture inputs: image, sampler, UV set and transform.
#pragma once

#include "core/interchange/import_builder.h"
#include "core/mesh/gltf_file.h"

namespace nacre {

/// Members of an extension, which tinygltf leaves untyped. One that is missing or of the wrong type gives `fallback`.
double numberIn(const tinygltf::Value& object, const std::string& key, double fallback);
std::vector<double> numbersIn(const tinygltf::Value& object, const std::string& key, std::vector<double> fallback);
tinygltf::TextureInfo textureIn(const tinygltf::Value& object, const std::string& key);

/// An empty value if the extension is not there.
tinygltf::Value extensionIn(const tinygltf::ExtensionMap& extensions, const std::string& name);

class GltfTextures {
public:
    GltfTextures(const GltfFile& file, ImportBuilder& builder) : m_file(file), m_builder(builder) {}

    /// `Reference` is any of tinygltf's three kinds of texture info.
    template <typename Reference>
    std::optional<TextureInput> read(const Reference& reference) {
        return read(reference.index, reference.texCoord, extensionIn(reference.extensions, "KHR_texture_transform"));
    }

private:
    std::optional<TextureInput> read(int index, int uvSet, const tinygltf::Value& transform);
    Path locateImage(int index);

    const GltfFile& m_file;
    ImportBuilder& m_builder;
    std::map<int, Path> m_images;
};

} // namespace nacre
