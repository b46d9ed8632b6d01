#include "core/pack/pack_sizes.h"

namespace nacre {

PackSizes summarizeSizes(const std::map<PackItem, std::uint64_t>& items, std::uint64_t fileBytes) {
    PackSizes sizes{.index = fileBytes};
    for (const auto& [item, bytes] : items) {
        if (item.target) {
            sizes.programs[*item.target] += bytes;
        }
        sizes.textures += item.kind == PackItem::Kind::Texture ? bytes : 0;
        sizes.meshes += item.kind == PackItem::Kind::Mesh ? bytes : 0;
        sizes.environments += item.kind == PackItem::Kind::Environment ? bytes : 0;
        sizes.index -= bytes;
        sizes.largest.push_back({item, bytes});
    }
    std::ranges::stable_sort(sizes.largest, std::greater(), &PackSizes::Entry::bytes);
    sizes.largest.resize(std::min(sizes.largest.size(), PackSizes::mostEntries));
    return sizes;
}

} // namespace nacre
