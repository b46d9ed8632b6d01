// Turns some nodes of a material into one node of the project, and back.
#pragma once

#include "core/graph/clip.h"
#include "core/graph/links.h"

namespace nacre {

struct Grouping {
    Definition definition;              ///< To be saved with `saveSubgraph`.
    std::set<std::string> absorbed;     ///< The nodes that move into it, or that stood for its inputs.
    Node instance;                      ///< What takes their place.
    std::vector<Link> leaving;          ///< The wires from it. Each source names only the output.
    std::vector<std::string> lostPorts; ///< The labels of those that the subgraph which it replaces has, and it lacks.
};

/// Wires that enter `nodes` become inputs, and those that leave become outputs. Parameters stay outside, and give their
/// inputs name, range and default. If the project has a subgraph of that label, the result has its id.
/// Throws Error with the reason where the nodes cannot be one.
Grouping planGroup(const Material& material, const Schema& schema, const std::set<std::string>& nodes,
                   const std::string& label);

/// Returns the id of the new node.
std::string applyGroup(MaterialEditor& editor, const Grouping& grouping);

/// Writes a subgraph's nodes out in its place. Each of its inputs and outputs becomes a node with the id that
/// `portNodeId` gives, so that grouping them again keeps those ports. Throws Error, before any change, if the node is
/// muted or that makes too many nodes.
GraphSelection ungroup(MaterialEditor& editor, const std::string& node);

inline std::string portNodeId(const Definition& subgraph, const std::string& port, bool isOutput) {
    return subgraph.id + (isOutput ? ":out:" : ":in:") + port;
}

} // namespace nacre
