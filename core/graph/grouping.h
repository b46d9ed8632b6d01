// Turns some nodes of a material into one node of the project, and back.
#pragma once

#include "core/graph/clip.h"
#include "core/graph/links.h"

namespace nacre {

struct Grouping {
    Definition definition;          ///< To be saved with `saveSubgraph`.
    std::set<std::string> absorbed; ///< The nodes that move into it.
    Node instance;                  ///< What takes their place.
    std::vector<Link> leaving;      ///< The wires from it. Each source names only the output.
};

/// Wires that enter `nodes` become inputs, and those that leave become outputs. Parameters stay outside, and give their
/// inputs name, range and default. If the project has a subgraph of that label, the result has its id.
/// Throws Error with the reason where the nodes cannot be one.
Grouping planGroup(const Material& material, const Schema& schema, const std::set<std::string>& nodes,
                   const std::string& label);

/// Returns the id of the new node.
std::string applyGroup(MaterialEditor& editor, const Grouping& grouping);

/// Writes a subgraph's nodes out in its place. Its constant inputs become parameters, so that grouping them again
/// gives the same inputs. Throws Error, before any change, if that makes too many nodes.
GraphSelection ungroup(MaterialEditor& editor, const std::string& node);

} // namespace nacre
