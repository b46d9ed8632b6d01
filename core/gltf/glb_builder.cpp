#include "core/gltf/glb_builder.h"

#include "core/bake/unfolding.h"
#include "core/base/bounds.h"
#include "core/interchange/gltf_mapping.h"
#include "core/mesh/geometry.h"

#include <fmt/format.h>
#include <tiny_gltf.h>

#include <bit>

namespace nacre {
namespace {

static_assert(std::endian::native == std::endian::little, "a .glb's numbers are copied from memory");

constexpr std::size_t alignment = 4;

std::size_t aligned(std::size_t size) {
    return (size + alignment - 1) / alignment * alignment;
}

Json samplerOf(const TextureInput& reading) {
    const auto mode = [](Wrap wrap) {
        return wrap == Wrap::Clamp    ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE
               : wrap == Wrap::Mirror ? TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT
                                      : TINYGLTF_TEXTURE_WRAP_REPEAT;
    };
    return {{"wrapS", mode(reading.wrapU)},
            {"wrapT", mode(reading.wrapV)},
            {"magFilter",
             reading.filter == Filter::Nearest ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR},
            {"minFilter", TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR}};
}

Json limitsOf(std::span<const glm::vec3> positions) {
    const auto [lowest, highest] = boundsOf(positions);
    return {{"min", {lowest.x, lowest.y, lowest.z}}, {"max", {highest.x, highest.y, highest.z}}};
}

/// glTF wants them within 0..1.
template <typename Vector>
std::vector<Vector> colorsOf(const Mesh& mesh) {
    const std::span<const glm::vec4> given = streamOf<glm::vec4>(mesh, Attribute::Color);
    std::vector<Vector> colors(given.size());
    std::ranges::transform(given, colors.begin(),
                           [](const glm::vec4& color) { return Vector(glm::clamp(color, 0.0F, 1.0F)); });
    return colors;
}

Bytes containerOf(std::string json, ByteView buffer, const Path& file) {
    constexpr std::uint32_t magic = 0x46546C67; // "glTF"
    constexpr std::uint32_t version = 2;
    constexpr std::uint32_t jsonChunk = 0x4E4F534A;
    constexpr std::uint32_t binaryChunk = 0x004E4942;
    constexpr std::size_t headerBytes = 7 * sizeof(std::uint32_t);
    json.resize(aligned(json.size()), ' ');
    const std::size_t total = headerBytes + json.size() + buffer.size();
    if (total > std::numeric_limits<std::uint32_t>::max()) {
        throw Error(file, fmt::format("would make a .glb of {} bytes, and one holds at most 4 GiB", total));
    }
    const std::array start{magic, version, static_cast<std::uint32_t>(total), static_cast<std::uint32_t>(json.size()),
                           jsonChunk};
    const std::array middle{static_cast<std::uint32_t>(buffer.size()), binaryChunk};
    Bytes glb;
    glb.reserve(total);
    for (const ByteView part : {bytesOf(start), bytesOf(json), bytesOf(middle), buffer}) {
        glb.insert(glb.end(), part.begin(), part.end());
    }
    return glb;
}

} // namespace

std::optional<std::string> mediaTypeOf(ByteView image) {
    if (textOf(image).starts_with("\x89PNG")) {
        return "image/png";
    }
    return textOf(image).starts_with("\xFF\xD8\xFF") ? std::optional("image/jpeg") : std::nullopt;
}

Json GlbBuilder::addTexture(const std::string& name, ByteView image, const TextureInput& reading) {
    const std::uint64_t hash = hashBytes(image);
    if (!m_images.contains(hash)) {
        m_images[hash] = add(
            "images", {{"name", name}, {"mimeType", mediaTypeOf(image).value_or("")}, {"bufferView", addView(image)}});
    }
    const std::size_t sampler = add("samplers", samplerOf(reading));
    Json reference{{"index", add("textures", {{"source", m_images[hash]}, {"sampler", sampler}})}};
    if (reading.uvSet != 0) {
        reference["texCoord"] = reading.uvSet;
        m_lastUvSet = std::max(m_lastUvSet, reading.uvSet);
    }
    if (const UvTransform transform = reading.transform.value_or(UvTransform{}); transform != UvTransform{}) {
        const std::string& extension = *m_extensions.insert("KHR_texture_transform").first;
        reference["extensions"][extension] = {{"scale", {transform.tiling.x, transform.tiling.y}},
                                              {"offset", {transform.offset.x, transform.offset.y}},
                                              {"rotation", glm::radians(transform.rotationDegrees)}};
    }
    return reference;
}

Bytes GlbBuilder::finish(const Mesh& mesh, VertexColors colors, const Json& material, const Path& file) {
    const Json extensions = material.value("extensions", Json::object());
    for (const auto& extension : extensions.items()) {
        m_extensions.insert(extension.key());
    }
    if (!m_extensions.empty()) {
        m_json["extensionsUsed"] = m_extensions;
    }
    Json primitive = addPrimitive(mesh, colors);
    primitive["material"] = add("materials", material);
    const std::size_t shape = add("meshes", {{"name", mesh.name}, {"primitives", Json::array({primitive})}});
    const std::size_t node = add("nodes", {{"name", mesh.name}, {"mesh", shape}});
    m_json["scene"] = add("scenes", {{"nodes", Json::array({node})}});
    add("buffers", {{"byteLength", m_buffer.size()}});
    m_json["asset"] = {{"version", "2.0"}, {"generator", gltfGenerator}};
    return containerOf(m_json.dump(-1, ' ', false, Json::error_handler_t::replace), m_buffer, file);
}

std::size_t GlbBuilder::add(const std::string& list, const Json& item) {
    Json& items = m_json[list];
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index] == item) {
            return index;
        }
    }
    items.push_back(item);
    return items.size() - 1;
}

std::size_t GlbBuilder::addView(ByteView bytes, std::optional<int> target) {
    Json view{{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}};
    if (target) {
        view["target"] = *target;
    }
    m_buffer.insert(m_buffer.end(), bytes.begin(), bytes.end());
    m_buffer.resize(aligned(m_buffer.size()));
    return add("bufferViews", view);
}

template <typename Vector>
std::size_t GlbBuilder::addAttribute(std::span<const Vector> values, Json accessor) {
    accessor.update({{"bufferView", addView(bytesOf(values), TINYGLTF_TARGET_ARRAY_BUFFER)},
                     {"componentType", TINYGLTF_COMPONENT_TYPE_FLOAT},
                     {"count", values.size()},
                     {"type", fmt::format("VEC{}", Vector::length())}});
    return add("accessors", accessor);
}

std::size_t GlbBuilder::addIndices(const Mesh& mesh) {
    const std::span<const std::uint32_t> indices = indicesOf(mesh);
    // The largest number of a type would restart a primitive.
    const bool areShort = std::ranges::max(indices) < std::numeric_limits<std::uint16_t>::max();
    const std::vector<std::uint16_t> shorts(indices.begin(), areShort ? indices.end() : indices.begin());
    return add(
        "accessors",
        {{"bufferView", addView(areShort ? bytesOf(shorts) : bytesOf(indices), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER)},
         {"componentType", areShort ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT},
         {"count", indices.size()},
         {"type", "SCALAR"}});
}

Json GlbBuilder::addPrimitive(const Mesh& mesh, VertexColors colors) {
    const std::span<const glm::vec3> positions = streamOf<glm::vec3>(mesh, Attribute::Position);
    Json attributes{{"POSITION", addAttribute(positions, limitsOf(positions))},
                    {"NORMAL", addAttribute(streamOf<glm::vec3>(mesh, Attribute::Normal))},
                    {"TANGENT", addAttribute(streamOf<glm::vec4>(mesh, Attribute::Tangent))}};
    // The sets must be numbered without a gap.
    for (int set = 1; set < int{uvSetCount}; ++set) {
        m_lastUvSet = hasOwnUvSet(mesh, set) ? std::max(m_lastUvSet, set) : m_lastUvSet;
    }
    for (int set = 0; set <= m_lastUvSet; ++set) {
        attributes[fmt::format("TEXCOORD_{}", set)] = addAttribute(uvSetOf(mesh, set));
    }
    if (colors != VertexColors::Unused) {
        attributes["COLOR_0"] = colors == VertexColors::Rgb ? addAttribute<glm::vec3>(colorsOf<glm::vec3>(mesh))
                                                            : addAttribute<glm::vec4>(colorsOf<glm::vec4>(mesh));
    }
    return {{"attributes", attributes}, {"indices", addIndices(mesh)}};
}

} // namespace nacre
