// Opens a .gltf or .glb file through tinygltf, for both its geometry and its materials. Bad files throw Error.
#pragma once

#include "core/base/bytes.h"
#include "core/base/diagnostic.h"

#include <fmt/format.h>
#include <tiny_gltf.h>

namespace nacre {

bool isGltfFile(const Path& path);

/// No image is decoded, and no image file is read: `tinygltf::Image::image` holds the bytes of a data URI, if any.
class GltfFile {
public:
    explicit GltfFile(Path path);

    const Path& path() const { return m_path; }
    const tinygltf::Model& model() const { return m_model; }

    /// Follows one of the file's references. `kind` names the items in the message about a bad one.
    template <typename Item>
    const Item& at(const std::vector<Item>& items, int index, std::string_view kind) const {
        if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
            throw Error(m_path, fmt::format("refers to {} {}, which does not exist", kind, index));
        }
        return items[index];
    }

    /// The absolute path that a relative, percent-encoded URI names.
    Path resolve(std::string_view uri) const;

    ByteView bufferView(int index) const;

    /// The index of a primitive's material, or the one after the last if it has none.
    std::uint32_t materialSlot(const tinygltf::Primitive& primitive) const;

private:
    Path m_path;
    tinygltf::Model m_model;
};

} // namespace nacre
