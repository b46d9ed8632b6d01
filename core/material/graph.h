// Walks along a material's wires.
#pragma once

#include "core/material/material.h"
#include "core/schema/schema.h"

#include <functional>

namespace nacre {

struct Upstream {
    std::vector<std::string> order; ///< Each node comes after those that feed it.
    std::vector<std::string> cycle; ///< The first one met, with its first node again at its end.
};

/// The nodes `roots` and all that feed them, short of those for which `skip` holds. It uses no recursion, so that a
/// chain may be as long as a graph. Wires to missing nodes, and wires that close a cycle, are not followed.
Upstream walkUpstream(const Material& material, const std::vector<std::string>& roots,
                      const std::function<bool(const std::string&)>& skip = {});

/// Whether wiring the node `source` into `target` would make a value depend on itself.
bool wouldCloseCycle(const Material& material, const std::string& source, const BlockId& target);

/// Whether a node that reads the time is wired to a feature.
bool movesWithTime(const Material& material, const Schema& schema);

} // namespace nacre
