#include "core/material/change.h"

namespace nacre {
namespace {

Material withoutLayout(Material material) {
    forEachBlock(material, [](const BlockId&, Block& block) { block.position.reset(); });
    return material;
}

/// On a node, a constant's size is structure: it may decide the node's type.
Material withoutValues(Material material) {
    forEachBlock(material, [](const BlockId& id, Block& block) {
        std::erase_if(block.inputs, [&](const auto& entry) {
            return std::holds_alternative<bool>(entry.second) ||
                   (std::holds_alternative<Constant>(entry.second) && id.kind == DefinitionKind::Feature);
        });
        for (auto& [name, input] : block.inputs) {
            if (const auto* constant = std::get_if<Constant>(&input)) {
                input = Constant(constant->size);
            } else if (const auto* texture = std::get_if<TextureInput>(&input)) {
                TextureInput shape{.factor = texture->factor.size, .uvSet = texture->uvSet};
                shape.channel = texture->channel ? std::optional(Channel::Red) : std::nullopt;
                shape.transform = texture->transform ? std::optional(UvTransform{}) : std::nullopt;
                input = shape;
            }
        }
    });
    return material;
}

} // namespace

ChangeKind changeBetween(const Material& before, const Material& after) {
    Material first = withoutLayout(before);
    Material second = withoutLayout(after);
    if (first == second) {
        return ChangeKind::Layout;
    }
    return withoutValues(std::move(first)) == withoutValues(std::move(second)) ? ChangeKind::Value
                                                                               : ChangeKind::Structure;
}

} // namespace nacre
