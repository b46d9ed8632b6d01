// Which of a pack's materials goes on each part of the project's models.
#pragma once

#include <nacre/pack.h>

namespace nacre {

struct PackedPart {
    std::string name;     ///< What the model's file calls its material.
    std::string material; ///< For Pack::shading. Empty if none was assigned.
};

struct PackedModel {
    std::string name; ///< The path of its .nmodel in the project, without the extension.
    std::string mesh; ///< For Pack::mesh. Empty unless the pack holds the geometry too.
    /// With a mesh they are in the order of MeshPart::materialSlot, and a slot with no triangles has no name.
    std::vector<PackedPart> parts;
};

class PackModels {
public:
    explicit PackModels(const Pack& pack) : m_file(pack.m_file) {}
    static Result<PackModels> open(const std::filesystem::path& file);
    static Result<PackModels> fromMemory(std::shared_ptr<const std::uint8_t> data, std::size_t size);

    std::vector<PackedModel> all() const;
    /// An empty name means the first.
    Result<PackedModel> find(std::string_view name) const;

private:
    std::shared_ptr<const PackFile> m_file;
};

} // namespace nacre
