// Where a pack's bytes go.
#pragma once

#include "core/material/project_settings.h"

#include <map>

namespace nacre {

/// Something in a pack that has a name a user knows.
struct PackItem {
    enum class Kind { Programs, Texture, Mesh, Environment };

    Kind kind = Kind::Programs;
    /// The material that first needs the programs, or the viewer's program; an image's path in the project; the name of
    /// a mesh or an environment.
    std::string name;
    std::optional<Target> target; ///< Of programs.

    auto operator<=>(const PackItem&) const = default;
};

inline constexpr Names<PackItem::Kind, 4> packItemKindNames{{"programs", "texture", "mesh", "environment"}};

/// In bytes, which add up to the file's. What several items share counts for the first.
struct PackSizes {
    struct Entry {
        PackItem item;
        std::uint64_t bytes = 0;
    };

    static constexpr std::size_t mostEntries = 20;

    std::map<Target, std::uint64_t> programs;
    std::uint64_t textures = 0;
    std::uint64_t meshes = 0;
    std::uint64_t environments = 0; ///< With the lighting's table.
    std::uint64_t index = 0;        ///< The materials' values and bindings; with the header and the padding.
    std::vector<Entry> largest;     ///< The largest first.
};

PackSizes summarizeSizes(const std::map<PackItem, std::uint64_t>& items, std::uint64_t fileBytes);

} // namespace nacre
