#include "core/material/material.h"

namespace nacre {
namespace {

template <typename Map>
const typename Map::mapped_type* lookUp(const Map& map, const std::string& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

void overlay(Block& base, const Block& overrides) {
    for (const auto& [id, input] : overrides.inputs) {
        base.inputs.insert_or_assign(id, input);
    }
    if (overrides.position) {
        base.position = overrides.position;
    }
}

} // namespace

std::string placeOf(const BlockId& block) {
    return definitionFolders[block.kind] + '.' + block.id;
}

std::string placeOf(const InputAddress& address) {
    return placeOf(address.block) + '.' + address.input;
}

const Block* Material::find(const BlockId& block) const {
    if (block.kind == DefinitionKind::Feature) {
        return lookUp(features, block.id);
    }
    return lookUp(nodes, block.id);
}

const Input* Material::find(const InputAddress& address) const {
    const Block* block = find(address.block);
    return block == nullptr ? nullptr : lookUp(block->inputs, address.input);
}

std::map<InputAddress, TextureInput> texturesOf(const Material& material) {
    std::map<InputAddress, TextureInput> textures;
    forEachTexture(material, [&](const InputAddress& address, const TextureInput& texture) {
        textures.emplace(address, texture);
    });
    return textures;
}

Material inherit(Material parent, const Material& child) {
    for (const auto& [id, overrides] : child.features) {
        Feature& feature = parent.features[id];
        overlay(feature, overrides);
        feature.enabled = overrides.enabled;
        if (overrides.switchKind) {
            feature.switchKind = overrides.switchKind;
        }
    }
    for (const auto& [id, overrides] : child.nodes) {
        if (child.parent && !parent.nodes.contains(id) && overrides == Node{{{}, overrides.position}}) {
            continue; // It only places a node that the parent has since removed.
        }
        Node& node = parent.nodes[id];
        if (overrides.type.empty() || overrides.type == node.type) {
            overlay(node, overrides);
            node.enabled = overrides.enabled.has_value() ? overrides.enabled : node.enabled;
        } else {
            node = overrides;
        }
    }
    for (const auto& [id, frame] : child.frames) {
        parent.frames.insert_or_assign(id, frame);
    }
    return parent;
}

} // namespace nacre
