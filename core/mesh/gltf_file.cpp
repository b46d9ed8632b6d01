#include "core/mesh/gltf_file.h"

#include "core/base/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>
#include <limits>

namespace nacre {
namespace {

constexpr int maximumJsonDepth = 64;

/// The JSON of a GLB container, whose header tinygltf trusts too far.
ByteView jsonChunk(ByteView glb, const Path& path) {
    constexpr std::size_t headerSize = 12;
    constexpr std::size_t chunkHeaderSize = 8;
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

/// Refuses what would overflow tinygltf's stack, or what it would refuse with a misleading message.
void checkJson(ByteView text, const Path& path) {
    using Json = nlohmann::json;
    std::string section;
    const auto check = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > maximumJsonDepth) {
            throw Error(path, fmt::format("its JSON is nested more than {} deep", maximumJsonDepth));
        }
        if (depth == 1 && event == Json::parse_event_t::key) {
            section = parsed.get<std::string>();
        } else if (section == "extensionsRequired" && parsed.is_string() && !isReadable(parsed.get<std::string>())) {
            throw Error(path, fmt::format("needs the extension {}, which Nacre cannot read: export it again without",
                                          parsed.get<std::string>()));
        }
        // Values are dropped; so that their contents are still seen, containers are not.
        return event != Json::parse_event_t::value;
    };
    std::ignore = Json::parse(text.begin(), text.end(), check);
}

/// Offers tinygltf the model's buffers, but neither its images nor whatever lies in the working directory.
tinygltf::FsCallbacks bufferFiles(tinygltf::Model& model) {
    return {
        .FileExists = [](const std::string& name, void*) { return fromUtf8(name).is_absolute(); },
        .ExpandFilePath = [](const std::string& name, void*) { return name; },
        .ReadWholeFile =
            [](Bytes* bytes, std::string*, const std::string& name, void* loading) {
                // Buffers are read first, and images after the views of those buffers.
                if (!static_cast<tinygltf::Model*>(loading)->bufferViews.empty() ||
                    !static_cast<tinygltf::Model*>(loading)->materials.empty()) {
                    return false;
                }
                *bytes = readFile(fromUtf8(name));
                return true;
            },
        .WriteWholeFile = nullptr,
        .user_data = &model,
    };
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
    const std::string folder = toUtf8(absolutePath(m_path).parent_path());
    const bool isBinary = textOf(bytes).starts_with("glTF");

    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(bufferFiles(m_model));
    loader.SetImageLoader(keepDataUri, nullptr);
    std::string problem;
    std::string warnings;
    bool loaded = false;
    try {
        checkJson(isBinary ? jsonChunk(bytes, m_path) : bytes, m_path);
        loaded = isBinary
                     ? loader.LoadBinaryFromMemory(&m_model, &problem, &warnings, bytes.data(), size, folder)
                     : loader.LoadASCIIFromString(&m_model, &problem, &warnings, textOf(bytes).data(), size, folder);
    } catch (const nlohmann::json::exception& exception) {
        problem = exception.what();
    } catch (const std::logic_error& exception) {
        problem = exception.what();
    }
    if (!loaded) {
        throw Error(m_path, "is not valid glTF 2.0: " + problem.substr(0, problem.find('\n')));
    }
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
