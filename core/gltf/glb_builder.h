// Gathers one mesh, one material and its images into a binary glTF file.
#pragma once

#include "core/base/bytes.h"
#include "core/material/material.h"
#include "core/schema/json.h"

#include <nacre/mesh.h>

#include <set>

namespace nacre {

/// By its first bytes. None for an image that core glTF cannot hold.
std::optional<std::string> mediaTypeOf(ByteView image);

/// Which components of the vertices' colours multiply the base colour and the opacity.
enum class VertexColors { Unused, Rgb, Rgba };

class GlbBuilder {
public:
    /// Returns what a material says to read `image` in the manner of `reading`. Equal images are stored once.
    Json addTexture(const std::string& name, ByteView image, const TextureInput& reading);

    /// Throws Error about `file` if it is more than a .glb can hold.
    Bytes finish(const Mesh& mesh, VertexColors colors, const Json& material, const Path& file);

private:
    /// Each of these returns an index. An item that is in the list already is not added again.
    std::size_t add(const std::string& list, const Json& item);
    std::size_t addView(ByteView bytes, std::optional<int> target = {});
    template <typename Vector>
    std::size_t addAttribute(std::span<const Vector> values, Json accessor = Json::object());
    std::size_t addIndices(const Mesh& mesh);
    Json addPrimitive(const Mesh& mesh, VertexColors colors);

    Json m_json = Json::object();
    Bytes m_buffer;
    std::map<std::uint64_t, std::size_t> m_images; ///< By the hash of their bytes.
    std::set<std::string> m_extensions;
    int m_lastUvSet = 0;
};

} // namespace nacre
