// A piece of a graph, on its way to the clipboard or into a material.
#pragma once

#include "core/material/edits.h"

namespace nacre {

struct GraphSelection {
    std::set<BlockId> blocks;
    std::set<std::string> frames;

    bool empty() const { return blocks.empty() && frames.empty(); }
    std::set<std::string> nodes() const;
};

/// The selected part of a resolved material. Its wires may still name nodes that it does not hold.
Material clipOf(const Material& material, const GraphSelection& selection);

/// In the form of a .nmat file, without the wires that lead out of the clip.
std::string formatClip(Material clip);
/// Throws Error if the text is no material.
Material parseClip(std::string_view text);

/// The least x and y of the clip's nodes and frames.
glm::dvec2 cornerOf(const Material& clip);

struct Pasted {
    GraphSelection selection;
    std::map<std::string, std::string> nodeIds; ///< From those in the clip to those in the material.
};

/// Adds the clip's nodes and frames under free ids, moved by `offset`. Its features take the place of the material's.
/// Throws Error, before any change, if that makes too many nodes.
Pasted paste(MaterialEditor& editor, const Material& clip, const glm::dvec2& offset);

} // namespace nacre
