#include "core/material/graph.h"

#include "core/material/subgraph.h"

#include <unordered_map>

namespace nacre {
namespace {

struct Visit {
    const std::string* id;
    Inputs::const_iterator next;
    Inputs::const_iterator end;
};

std::vector<std::string> cycleThrough(const std::string& id, const std::vector<Visit>& path) {
    std::vector<std::string> cycle;
    for (const Visit& visit : path) {
        if (!cycle.empty() || *visit.id == id) {
            cycle.push_back(*visit.id);
        }
    }
    cycle.push_back(id);
    return cycle;
}

} // namespace

Upstream walkUpstream(const Material& material, const std::vector<std::string>& roots,
                      const std::function<bool(const std::string&)>& skip) {
    Upstream upstream;
    std::unordered_map<std::string_view, bool> finished;
    std::vector<Visit> path;
    const auto enter = [&](const std::string& id) {
        const auto node = material.nodes.find(id);
        if (node == material.nodes.end() || (skip && skip(id))) {
            return;
        }
        if (const auto [state, isNew] = finished.emplace(node->first, false); isNew) {
            path.push_back({&node->first, node->second.inputs.begin(), node->second.inputs.end()});
        } else if (!state->second && upstream.cycle.empty()) {
            upstream.cycle = cycleThrough(id, path);
        }
    };
    for (const std::string& root : roots) {
        enter(root);
        while (!path.empty()) {
            if (Visit& visit = path.back(); visit.next == visit.end) {
                finished[*visit.id] = true;
                upstream.order.push_back(*visit.id);
                path.pop_back();
            } else if (const auto* wire = std::get_if<Wire>(&(visit.next++)->second)) {
                enter(wire->node);
            }
        }
    }
    return upstream;
}

bool wouldCloseCycle(const Material& material, const std::string& source, const BlockId& target) {
    return target.kind == DefinitionKind::Node &&
           std::ranges::count(walkUpstream(material, {source}).order, target.id) > 0;
}

bool movesWithTime(const Material& material, const Schema& schema) {
    std::vector<std::string> roots;
    for (const auto& [id, feature] : material.features) {
        for (const auto& [name, input] : feature.inputs) {
            if (const auto* wire = std::get_if<Wire>(&input); wire != nullptr && feature.enabled) {
                roots.push_back(wire->node);
            }
        }
    }
    return std::ranges::any_of(walkUpstream(material, roots).order, [&](const std::string& id) {
        const Definition* node = definitionOf(material, {DefinitionKind::Node, id}, schema);
        return node != nullptr && readsOf(*node)[static_cast<std::size_t>(Varying::Time)];
    });
}

} // namespace nacre
