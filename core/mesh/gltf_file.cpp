#include "core/mesh/gltf_file.h"

#include "core/base/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <limits>

namespace nacre {
namespace {

using Json = nlohmann::json;

constexpr int maximumJsonDepth = 64;

/// The JSON of a GLB container, whose header tinygltf trusts too far.
ByteView jsonChunk(ByteView glb, const Path& path) {
    constexpr std::size_t versionOffset = 4;
    constexpr std::size_t headerSize = 12;
    constexpr std::size_t chunkHeaderSize = 8;
    if (glb.size() > versionOffset && glb[versionOffset] != 2) {
        throw Error(path, "is not glTF 2.0");
    }
    const auto chunkAt = [&](std::size_t offset) {
        std::uint32_t length = 0;
        if (offset + chunkHeaderSize <= glb.size()) {
            std::memcpy(&length, &glb[offset], sizeof(length));
        }
        if (offset + chunkHeaderSize + length > glb.size()) {
            throw Error(path, "is cut short");
        }
        return glb.subspan(offset + chunkHeaderSize, length);
    };
    const ByteView json = chunkAt(headerSize);
    if (const std::size_t end = headerSize + chunkHeaderSize + json.size(); end < glb.size()) {
        chunkAt(end);
    }
    return json;
}

/// Without a material or a light a model is still itself. Without other required extensions it is not.
bool isReadable(std::string_view extension) {
    return extension == "KHR_mesh_quantization" || extension == "KHR_texture_transform" ||
           extension == "EXT_texture_webp" || extension == "KHR_texture_basisu" || extension == "KHR_lights_punctual" ||
           extension.starts_with("KHR_materials_");
}

/// tinygltf would follow any depth until its stack ran out.
void checkDepth(const Json& json, int depth, const Path& path) {
    if (!json.is_structured()) {
        return;
    }
    if (depth > maximumJsonDepth) {
        throw Error(path, fmt::format("its JSON is nested more than {} deep", maximumJsonDepth));
    }
    for (const Json& child : json) {
        checkDepth(child, depth + 1, path);
    }
}

/// A first look at the JSON, which refuses what tinygltf would misreport. Returns each buffer's URI, or an empty one.
std::vector<std::string> previewJson(ByteView text, const Path& path) {
    Json json = Json::parse(text.begin(), text.end());
    checkDepth(json, 1, path);
    if (const Json& version = json["asset"]["version"];
        !version.is_string() || !version.get<std::string>().starts_with("2.")) {
        throw Error(path, "is not glTF 2.0");
    }
    for (const Json& extension : json["extensionsRequired"]) {
        if (const auto name = extension.get<std::string>(); !isReadable(name)) {
            throw Error(path, fmt::format("needs the extension {}, which Nacre cannot read: export it without", name));
        }
    }
    std::vector<std::string> uris;
    for (const Json& buffer : json["buffers"]) {
        uris.push_back(buffer.value("uri", ""));
    }
    return uris;
}

struct BufferFiles {
    const GltfFile& file;
    std::vector<std::string> uris;
};

/// Ignores the name that tinygltf asks for, in which a "+" has become a space. It asks for the buffers in order, and
/// then for the images, which it is not given.
bool readNextBuffer(Bytes* bytes, std::string*, const std::string&, void* context) {
    const auto& [file, uris] = *static_cast<const BufferFiles*>(context);
    const std::size_t next = file.model().buffers.size();
    if (next < uris.size()) {
        *bytes = readFile(file.resolve(uris[next]));
    }
    return next < uris.size();
}

bool keepDataUri(tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes,
                 int size, void*) {
    // tinygltf does not check the bounds of a buffer view, so those are read through GltfFile::bufferView.
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

} // namespace

bool isGltfFile(const Path& path) {
    const std::string extension = lowerCaseExtension(path);
    return extension == ".gltf" || extension == ".glb";
}

GltfFile::GltfFile(Path path) : m_path(std::move(path)) {
    const Bytes bytes = readFile(m_path);
    if (bytes.size() > std::numeric_limits<unsigned>::max()) {
        throw Error(m_path, "is larger than glTF's limit of 4 GiB");
    }
    const auto size = static_cast<unsigned>(bytes.size());
    const bool isBinary = textOf(bytes).starts_with("glTF");

    BufferFiles buffers{*this};
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks({.FileExists = [](const std::string&, void*) { return true; },
                           .ExpandFilePath = [](const std::string& name, void*) { return name; },
                           .ReadWholeFile = readNextBuffer,
                           .WriteWholeFile = nullptr,
                           .user_data = &buffers});
    loader.SetImageLoader(keepDataUri, nullptr);
    std::string problem;
    std::string warnings;
    bool loaded = false;
    try {
        buffers.uris = previewJson(isBinary ? jsonChunk(bytes, m_path) : bytes, m_path);
        loaded = isBinary ? loader.LoadBinaryFromMemory(&m_model, &problem, &warnings, bytes.data(), size, {})
                          : loader.LoadASCIIFromString(&m_model, &problem, &warnings,
                                                       reinterpret_cast<const char*>(bytes.data()), size, {});
    } catch (const Json::exception& exception) {
        problem = exception.what();
    } catch (const std::logic_error& exception) {
        problem = exception.what();
    }
    if (!loaded) {
        throw Error(m_path, "is not valid glTF 2.0: " + problem.substr(0, problem.find('\n')));
    }
}

Path GltfFile::resolve(std::string_view uri) const {
    constexpr std::size_t escapeLength = 3;
    std::string decoded;
    while (!uri.empty()) {
        unsigned char byte = 0;
        const bool isEscape =
            uri.size() >= escapeLength && uri.front() == '%' &&
            std::from_chars(uri.data() + 1, uri.data() + escapeLength, byte, 16).ptr == uri.data() + escapeLength;
        decoded += isEscape ? static_cast<char>(byte) : uri.front();
        uri.remove_prefix(isEscape ? escapeLength : 1);
    }
    // The specification forbids backslashes, and exporters on Windows write them.
    std::ranges::replace(decoded, '\\', '/');
    return absolutePath(m_path.parent_path() / fromUtf8(decoded));
}

ByteView GltfFile::bufferView(int index) const {
    const tinygltf::BufferView& view = at(m_model.bufferViews, index, "buffer view");
    const ByteView buffer = at(m_model.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset) {
        throw Error(m_path, fmt::format("buffer view {} reaches past the end of its buffer", index));
    }
    return buffer.subspan(view.byteOffset, view.byteLength);
}

std::uint32_t GltfFile::materialSlot(const tinygltf::Primitive& primitive) const {
    if (primitive.material < 0) {
        return static_cast<std::uint32_t>(m_model.materials.size());
    }
    at(m_model.materials, primitive.material, "material");
    return primitive.material;
}

} // namespace nacre
