#include "core/interchange/gltf_textures.h"

#include "core/base/files.h"
#include "core/interchange/gltf_json.h"
#include "core/material/path_spelling.h"
#include "core/mesh/geometry.h"
#include "core/texture/image.h"

#include <QByteArray>

namespace nacre {
namespace {

Wrap toWrap(int mode) {
    switch (mode) {
    case TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE:
        return Wrap::Clamp;
    case TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT:
        return Wrap::Mirror;
    default:
        return Wrap::Repeat;
    }
}

std::optional<UvTransform> readTransform(const Json& extension) {
    const auto number = [&](const std::string& place, double fallback) {
        return numberAt(extension, GltfPlace(place), fallback);
    };
    const UvTransform transform{{number("/scale/0", 1), number("/scale/1", 1)},
                                {number("/offset/0", 0), number("/offset/1", 0)},
                                glm::degrees(number("/rotation", 0))};
    return transform == UvTransform{} ? std::nullopt : std::optional(transform);
}

/// Images are told apart by their content, so a wrong guess does no harm.
std::string extensionFor(std::string_view mimeType) {
    return mimeType.starts_with("image/jpeg") ? "jpg" : mimeType.starts_with("image/webp") ? "webp" : "png";
}

} // namespace

std::optional<TextureInput> GltfTextures::read(const Json& reference) {
    const int index = integerAt(reference, GltfPlace("/index"), -1);
    if (index < 0) {
        return std::nullopt;
    }
    const tinygltf::Texture& source = m_file.at(m_file.model().textures, index, "texture");
    const int image = source.source >= 0 ? source.source
                                         : integerAt(gltfJsonOf(tinygltf::Value(source.extensions)),
                                                     GltfPlace("/EXT_texture_webp/source"), -1);
    if (image < 0) {
        m_builder.note(m_file.path(), fmt::format("texture {} is left out: it has no PNG, JPEG or WebP image", index));
        return std::nullopt;
    }
    const Json& transform = valueAt(reference, GltfPlace("/extensions/KHR_texture_transform"));
    const GltfPlace uvSet("/texCoord");
    TextureInput texture;
    texture.uvSet = integerAt(transform, uvSet, integerAt(reference, uvSet, 0));
    if (texture.uvSet < 0 || texture.uvSet >= int{uvSetCount}) {
        m_builder.note(m_file.path(),
                       fmt::format("texture {} is left out: it needs TEXCOORD_{}, and only {} sets are read", index,
                                   texture.uvSet, uvSetCount));
        return std::nullopt;
    }
    if (!m_images.contains(image)) {
        m_images[image] = locateImage(image);
    }
    texture.file = m_images[image];
    texture.transform = readTransform(transform);
    if (source.sampler >= 0) {
        const tinygltf::Sampler& sampler = m_file.at(m_file.model().samplers, source.sampler, "sampler");
        texture.wrapU = toWrap(sampler.wrapS);
        texture.wrapV = toWrap(sampler.wrapT);
        texture.filter = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? Filter::Nearest : Filter::Linear;
    }
    return texture;
}

Path GltfTextures::locateImage(int index) {
    const tinygltf::Image& image = m_file.at(m_file.model().images, index, "image");
    const Path named = fromUtf8(safeFileName(image.name.empty() ? fmt::format("image{}", index) : image.name));
    const std::string name = toUtf8(isImageFile(named) ? named.stem() : named);
    constexpr std::string_view dataScheme = "data:";
    if (image.uri.starts_with(dataScheme)) {
        // tinygltf leaves the data URIs of media types that it does not know, such as WebP, as they are.
        const QByteArray bytes =
            QByteArray::fromBase64(QByteArray::fromStdString(image.uri.substr(image.uri.find(',') + 1)));
        return m_builder.embed(m_file.path(), name, extensionFor(image.uri.substr(dataScheme.size())), bytesOf(bytes));
    }
    if (!image.uri.empty()) {
        return spelledAsOnDisk(m_file.resolve(image.uri));
    }
    const ByteView bytes = image.bufferView >= 0 ? m_file.bufferView(image.bufferView) : image.image;
    return m_builder.embed(m_file.path(), name, extensionFor(image.mimeType), bytes);
}

} // namespace nacre
