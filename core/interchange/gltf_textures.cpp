#include "core/interchange/gltf_textures.h"

#include "core/base/files.h"
#include "core/mesh/geometry.h"
#include "core/texture/image.h"

#include <QByteArray>

namespace nacre {
namespace {

tinygltf::Value memberIn(const tinygltf::Value& object, const std::string& key) {
    return object.Has(key) ? object.Get(key) : tinygltf::Value();
}

int integerIn(const tinygltf::Value& object, const std::string& key, int fallback) {
    const tinygltf::Value member = memberIn(object, key);
    return member.IsInt() ? member.GetNumberAsInt() : fallback;
}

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

std::optional<UvTransform> readTransform(const tinygltf::Value& extension) {
    const std::vector<double> scale = numbersIn(extension, "scale", {1, 1});
    const std::vector<double> offset = numbersIn(extension, "offset", {0, 0});
    const UvTransform transform{
        {scale[0], scale[1]}, {offset[0], offset[1]}, glm::degrees(numberIn(extension, "rotation", 0))};
    return transform == UvTransform{} ? std::nullopt : std::optional(transform);
}

/// Images are told apart by their content, so a wrong guess does no harm.
std::string extensionFor(std::string_view mimeType) {
    return mimeType.starts_with("image/jpeg") ? "jpg" : mimeType.starts_with("image/webp") ? "webp" : "png";
}

} // namespace

double numberIn(const tinygltf::Value& object, const std::string& key, double fallback) {
    const tinygltf::Value member = memberIn(object, key);
    return member.IsNumber() ? member.GetNumberAsDouble() : fallback;
}

std::vector<double> numbersIn(const tinygltf::Value& object, const std::string& key, std::vector<double> fallback) {
    if (const tinygltf::Value member = memberIn(object, key); member.ArrayLen() == fallback.size()) {
        std::ranges::transform(member.Get<tinygltf::Value::Array>(), fallback.begin(),
                               &tinygltf::Value::GetNumberAsDouble);
    }
    return fallback;
}

tinygltf::TextureInfo textureIn(const tinygltf::Value& object, const std::string& key) {
    const tinygltf::Value member = memberIn(object, key);
    tinygltf::TextureInfo reference;
    reference.index = integerIn(member, "index", -1);
    reference.texCoord = integerIn(member, "texCoord", 0);
    reference.extensions = memberIn(member, "extensions").Get<tinygltf::Value::Object>();
    return reference;
}

tinygltf::Value extensionIn(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto extension = extensions.find(name);
    return extension != extensions.end() ? extension->second : tinygltf::Value();
}

std::optional<TextureInput> GltfTextures::read(int index, int uvSet, const tinygltf::Value& transform) {
    if (index < 0) {
        return std::nullopt;
    }
    const tinygltf::Texture& source = m_file.at(m_file.model().textures, index, "texture");
    const int image = source.source >= 0 ? source.source
                                         : integerIn(extensionIn(source.extensions, "EXT_texture_webp"), "source", -1);
    if (image < 0) {
        m_builder.note(m_file.path(), fmt::format("texture {} is left out: it has no PNG, JPEG or WebP image", index));
        return std::nullopt;
    }
    TextureInput texture;
    texture.uvSet = integerIn(transform, "texCoord", uvSet);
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
        return m_file.resolve(image.uri);
    }
    const ByteView bytes = image.bufferView >= 0 ? m_file.bufferView(image.bufferView) : image.image;
    return m_builder.embed(m_file.path(), name, extensionFor(image.mimeType), bytes);
}

} // namespace nacre
