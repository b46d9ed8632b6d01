#include "core/graph/clip.h"

#include "core/base/files.h"
#include "core/material/material_file.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// At the root, so that textures are found from whichever folder the clip is pasted in.
Path clipFile() {
    return absolutePath("/clipboard");
}

} // namespace

std::set<std::string> GraphSelection::nodes() const {
    std::set<std::string> ids;
    for (const BlockId& block : blocks) {
        if (block.kind == DefinitionKind::Node) {
            ids.insert(block.id);
        }
    }
    return ids;
}

Material clipOf(const Material& material, const GraphSelection& selection) {
    Material clip;
    for (const BlockId& block : selection.blocks) {
        if (block.kind == DefinitionKind::Node) {
            clip.nodes.emplace(block.id, material.nodes.at(block.id));
        } else {
            clip.features.emplace(block.id, material.find(block) ? material.features.at(block.id) : Feature());
        }
    }
    for (const std::string& frame : selection.frames) {
        clip.frames.emplace(frame, material.frames.at(frame));
    }
    return clip;
}

std::string formatClip(Material clip) {
    forEachBlock(clip, [&](const BlockId&, Block& block) {
        std::erase_if(block.inputs, [&](const auto& entry) {
            const auto* wire = std::get_if<Wire>(&entry.second);
            return wire != nullptr && !clip.nodes.contains(wire->node);
        });
    });
    return formatMaterial(clip, clipFile());
}

Material parseClip(std::string_view text) {
    return parseMaterial(text, clipFile());
}

glm::dvec2 cornerOf(const Material& clip) {
    std::optional<glm::dvec2> corner;
    for (const auto& [id, node] : clip.nodes) {
        corner = node.position ? glm::min(corner.value_or(*node.position), *node.position) : corner;
    }
    for (const auto& [id, frame] : clip.frames) {
        corner = glm::min(corner.value_or(frame.position), frame.position);
    }
    return corner.value_or(glm::dvec2(0));
}

Pasted paste(MaterialEditor& editor, const Material& clip, const glm::dvec2& offset) {
    const Material before = editor.resolved();
    if (before.nodes.size() + clip.nodes.size() > mostNodes) {
        throw Error({}, fmt::format("That would make more than the limit of {} nodes.", mostNodes));
    }
    Pasted pasted;
    for (auto [id, node] : clip.nodes) {
        node.position = node.position ? std::optional(*node.position + offset) : std::nullopt;
        pasted.nodeIds[id] = editor.addNode(std::move(node), id);
    }
    for (auto [id, frame] : clip.frames) {
        frame.position += offset;
        pasted.selection.frames.insert(editor.addFrame(frame));
    }
    for (const auto& [id, feature] : clip.features) {
        const BlockId block{DefinitionKind::Feature, id};
        for (const auto& [name, input] : before.find(block) ? before.find(block)->inputs : Inputs()) {
            editor.disconnect({block, name});
        }
        for (const auto& [name, input] : feature.inputs) {
            editor.setInput({block, name}, input);
        }
        editor.setEnabled(id, feature.enabled);
    }
    forEachBlock(clip, [&](const BlockId& id, const Block& block) {
        const BlockId target{id.kind, id.kind == DefinitionKind::Node ? pasted.nodeIds.at(id.id) : id.id};
        pasted.selection.blocks.insert(target);
        for (const auto& [name, input] : block.inputs) {
            if (const auto* wire = std::get_if<Wire>(&input); wire != nullptr && clip.nodes.contains(wire->node)) {
                editor.setInput({target, name}, Wire{pasted.nodeIds.at(wire->node), wire->output});
            }
        }
    });
    return pasted;
}

} // namespace nacre
