// A project's own node that is made of other nodes, and its file.
#pragma once

#include "core/material/inputs.h"

namespace nacre {

/// Within a subgraph, a wire from this node carries the input that its output names.
inline constexpr std::string_view subgraphInputs = "inputs";
inline constexpr std::size_t mostSubgraphLevels = 32;

struct Subgraph {
    Material graph;            ///< Only nodes.
    std::vector<Wire> results; ///< One for each of the definition's outputs.
    std::size_t nodeCount = 0; ///< With all the subgraphs in it written out.
    std::size_t levels = 1;
    Varyings reads;
};

/// The built-in definitions and the project's own, subgraphs included. One that cannot be used is left out, with an
/// error in `problems`.
std::shared_ptr<const Schema> loadSchema(const Path& folder, Diagnostics& problems);

/// With all subgraphs written out.
std::size_t expandedNodeCount(const Material& material, const Schema& schema);

/// What any step of a node may read.
Varyings readsOf(const Definition& node);

Path nodeFile(const Path& projectFolder, const std::string& id);

/// Writes a definition that has a subgraph, atomically. Throws Error.
void saveSubgraph(const Definition& node, const Path& projectFolder);

/// Changes those inputs in a subgraph's file, atomically, and keeps all else that it says. Throws Error.
void saveSubgraphTextures(const Path& file, const std::map<InputAddress, TextureInput>& textures);

} // namespace nacre
