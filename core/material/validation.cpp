#include "core/material/validation.h"

#include "core/material/graph.h"
#include "core/material/inputs.h"
#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Checks what one file says, in the light of what it inherits.
class FileCheck {
public:
    FileCheck(const Project& project, const Path& file)
        : m_schema(*project.schema), m_file(file), m_own(project.own(file)), m_resolved(project.resolved(file)) {}

    Diagnostics run() {
        for (const auto& [key, extra] : m_own.extras) {
            // Where the features are missing, an unknown member is most likely their misspelling.
            report(key, extra.reason, m_own.features.empty() ? Severity::Error : Severity::Warning);
        }
        forEachBlock(m_own, [&](const BlockId& id, const Block& block) { checkBlock(id, block); });
        checkInheritedWires();
        checkSwitches();
        checkForCycles();
        return std::move(m_problems);
    }

private:
    void report(std::string place, std::string message, Severity severity = Severity::Error) {
        m_problems.push_back({severity, m_file, std::move(place), std::move(message)});
    }

    void checkBlock(const BlockId& id, const Block& block) {
        const Definition* definition = definitionOf(m_resolved, id, m_schema);
        if (definition == nullptr) {
            const bool isFeature = id.kind == DefinitionKind::Feature;
            const std::string& name = isFeature ? id.id : m_resolved.nodes.at(id.id).type;
            const std::vector<std::string> known = idsOf(m_schema.all(id.kind));
            report(placeOf(id), name.empty() ? "\"type\" is missing"
                                             : unknownName(isFeature ? "feature" : "node type", name, known));
            return;
        }
        for (const auto& [name, input] : block.inputs) {
            const std::string place = placeOf({id, name});
            const InputDefinition* inputDefinition = definition->findInput(name);
            if (const auto* unreadable = std::get_if<Unreadable>(&input)) {
                report(place, unreadable->reason);
            } else if (inputDefinition == nullptr) {
                report(place, unknownName("input", name, idsOf(definition->inputs)));
            } else if (const std::optional<std::string> reason = misfit(input, *inputDefinition)) {
                report(place, *reason);
            } else if (const auto* wire = std::get_if<Wire>(&input)) {
                checkWire(place, *wire);
            }
        }
        checkForForgottenChoice(id, block, *definition);
    }

    /// Hidden inputs are kept, so that an artist can switch back. But if the choice that hides them was never made,
    /// the file most likely lacks it.
    void checkForForgottenChoice(const BlockId& id, const Block& block, const Definition& definition) {
        for (const InputDefinition& input : definition.inputs) {
            if (block.inputs.contains(input.id) && !holds(input.when, m_resolved.find(id), definition) &&
                m_resolved.find(InputAddress{id, input.when.input}) == nullptr) {
                report(placeOf({id, input.id}), "has no effect unless " + describe(input.when), Severity::Warning);
            }
        }
    }

    void checkWire(const std::string& place, const Wire& wire) {
        if (!m_resolved.nodes.contains(wire.node)) {
            // Searching a large graph for each of many broken wires would take the square of its size.
            constexpr std::size_t mostCandidates = 200;
            std::vector<std::string> ids;
            for (auto node = m_resolved.nodes.begin(); node != m_resolved.nodes.end() && ids.size() < mostCandidates;) {
                ids.push_back((node++)->first);
            }
            report(place, unknownName("node", wire.node, ids));
            return;
        }
        const Definition* source = definitionOf(m_resolved, {DefinitionKind::Node, wire.node}, m_schema);
        if (source != nullptr && !source->findOutput(wire.output)) {
            report(place, unknownName("output", wire.output, idsOf(source->outputs)));
        }
    }

    /// Giving an inherited node another type may take away an output that the parent's wires use.
    void checkInheritedWires() {
        forEachBlock(m_resolved, [&](const BlockId& id, const Block& block) {
            for (const auto& [name, input] : block.inputs) {
                const auto* wire = std::get_if<Wire>(&input);
                if (wire != nullptr && m_own.nodes.contains(wire->node) && m_own.find({id, name}) == nullptr) {
                    checkWire(placeOf({id, name}), *wire);
                }
            }
        });
    }

    void checkSwitches() {
        std::size_t runtimeSwitches = 0;
        for (const Definition& feature : m_schema.features()) {
            const SwitchKind kind = switchKindOf(m_resolved, feature);
            const std::string place = placeOf(BlockId{DefinitionKind::Feature, feature.id});
            runtimeSwitches += kind == SwitchKind::Runtime ? 1 : 0;
            if (kind == SwitchKind::Dynamic && !canBeDynamic(feature, m_schema)) {
                report(place, "a uniform branch cannot change render state or other features: use a runtime switch");
            }
            const auto own = m_own.features.find(feature.id);
            if (feature.alwaysOn && own != m_own.features.end() && (!own->second.enabled || own->second.switchKind)) {
                report(place, "this feature is always on, and has no switch", Severity::Warning);
            }
        }
        if (runtimeSwitches > mostRuntimeSwitches) {
            report("features", fmt::format("{} runtime switches are more than the limit of {}: make some dynamic",
                                           runtimeSwitches, mostRuntimeSwitches));
        }
        if (const std::optional<std::string> rule = brokenRule(enabledFeatures(m_resolved, m_schema), m_schema)) {
            report("features", *rule);
        }
    }

    void checkForCycles() {
        std::vector<std::string> roots;
        roots.reserve(m_own.nodes.size());
        for (const auto& [id, node] : m_own.nodes) {
            roots.push_back(id);
        }
        if (const Upstream upstream = walkUpstream(m_resolved, roots); !upstream.cycle.empty()) {
            report("nodes", fmt::format("the wires form a cycle: {}", fmt::join(upstream.cycle, " <- ")));
        }
    }

    const Schema& m_schema;
    const Path& m_file;
    const Material& m_own;
    Material m_resolved;
    Diagnostics m_problems;
};

/// Checks those of `file` and its ancestors that are not in `checked` yet.
void checkLineage(const Project& project, const Path& file, std::set<Path>& checked, Diagnostics& problems) {
    try {
        for (const Path& link : project.lineage(file)) {
            if (checked.insert(link).second) {
                std::ranges::move(FileCheck(project, link).run(), std::back_inserter(problems));
            }
        }
    } catch (const Error& error) {
        problems.push_back(error.diagnostic());
    }
}

} // namespace

Diagnostics validateProject(const Project& project) {
    Diagnostics problems = project.problems;
    std::set<Path> checked;
    for (const Path& file : project.members) {
        checkLineage(project, file, checked, problems);
    }
    return problems;
}

} // namespace nacre
