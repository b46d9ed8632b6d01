#include "core/material/change.h"

namespace nacre {
namespace {

Material withoutLayout(Material material) {
    forEachBlock(material, [](const BlockId&, Block& block) { block.position.reset(); });
    material.frames.clear();
    return material;
}

/// On a node, a constant's size is structure: it may decide the node's type. Under a parent, so is a constant's
/// presence: it may hide an inherited texture or wire.
Material withoutValues(Material material) {
    forEachBlock(material, [&](const BlockId& id, Block& block) {
        const bool constantsAreValues = id.kind == DefinitionKind::Feature && !material.parent;
        std::erase_if(block.inputs, [&](const auto& entry) {
            return std::holds_alternative<bool>(entry.second) || std::holds_alternative<Draft>(entry.second) ||
                   (std::holds_alternative<Constant>(entry.second) && constantsAreValues);
        });
        for (auto& [name, input] : block.inputs) {
            if (const auto* constant = std::get_if<Constant>(&input)) {
                input = Constant(id.kind == DefinitionKind::Node ? constant->size : 0);
            } else if (auto* ramp = std::get_if<Ramp>(&input)) {
                std::ranges::fill(ramp->stops, Stop{});
            } else if (const auto* texture = std::get_if<TextureInput>(&input)) {
                TextureInput shape{.factor = texture->factor.size, .uvSet = texture->uvSet};
                shape.channel = texture->channel ? std::optional(Channel::Red) : std::nullopt;
                shape.transform = texture->transform ? std::optional(UvTransform{}) : std::nullopt;
                // Two textures share a sampler only while these agree.
                shape.wrapU = texture->wrapU;
                shape.wrapV = texture->wrapV;
                shape.filter = texture->filter;
                shape.inAtlas = texture->inAtlas;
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
