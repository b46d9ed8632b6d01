#include "core/material/validation.h"

#include "core/base/parallel.h"
#include "core/material/custom_code.h"
#include "core/material/graph.h"
#include "core/material/material_file.h"
#include "core/material/parameters.h"
#include "core/material/shared_material.h"
#include "core/material/subgraph.h"
#include "core/schema/literal_json.h"

#include <fmt/format.h>

#include <unordered_set>

namespace nacre {
namespace {

/// Checks what one file says, in the light of what it inherits.
class FileCheck {
public:
    FileCheck(const Schema& schema, const Path& file, const Material& own, const Material& resolved)
        : m_schema(schema), m_file(file), m_own(own), m_resolved(resolved) {}

    Diagnostics runOnSubgraph(const Definition& node, const std::vector<Wire>& results) {
        m_outerNode = &node;
        for (std::size_t index = 0; index < results.size(); ++index) {
            checkWire("outputs." + node.outputs[index].id, results[index]);
        }
        return run();
    }

    Diagnostics run() {
        for (const auto& [key, extra] : m_own.extras) {
            // Where the features are missing, an unknown member is most likely their misspelling.
            report(key, extra.reason, m_own.features.empty() ? Severity::Error : Severity::Warning);
        }
        forEachBlock(m_own, [&](const BlockId& id, const Block& block) { checkBlock(id, block); });
        checkInheritedWires();
        checkSwitches();
        checkForCycles();
        checkParameters();
        if (const std::size_t count = expandedNodeCount(m_resolved, m_schema); count > mostNodes) {
            report("nodes", fmt::format("with those that it inherits and those in its subgraphs, {} nodes are more "
                                        "than the limit of {}",
                                        count, mostNodes));
        }
        return std::move(m_problems);
    }

private:
    void report(std::string place, std::string message, Severity severity = Severity::Error) {
        m_problems.push_back({severity, m_file, std::move(place), std::move(message)});
    }

    void checkBlock(const BlockId& id, const Block& block) {
        if (m_resolved.find(id) == nullptr) {
            return;
        }
        const Definition* definition = definitionOf(m_resolved, id, m_schema);
        if (definition == nullptr) {
            const bool isFeature = id.kind == DefinitionKind::Feature;
            const std::string& name = isFeature ? id.id : m_resolved.nodes.at(id.id).type;
            const std::vector<std::string> known = idsOf(m_schema.all(id.kind));
            const std::string typeless =
                m_own.parent ? "the parent has no such node: delete it, or give it a \"type\"" : "\"type\" is missing";
            report(placeOf(id),
                   name.empty() ? typeless : unknownName(isFeature ? "feature" : "node type", name, known));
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
            } else if (const auto fault =
                           inputDefinition->isCode ? codeFault(std::get<Text>(input).text) : std::nullopt) {
                report(place, *fault);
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
        if (m_outerNode != nullptr && wire.node == subgraphInputs) {
            const InputDefinition* input = m_outerNode->findInput(wire.output);
            if (input == nullptr) {
                report(place, unknownName("input", wire.output, idsOf(m_outerNode->inputs)));
            } else if (!isNumeric(input->type)) {
                report(place, "a wire carries only numbers");
            }
            return;
        }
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

    void checkParameters() {
        const std::vector<NamedParameter> parameters = parametersOf(m_resolved, m_schema);
        for (auto parameter = parameters.begin(); parameter != parameters.end(); ++parameter) {
            const auto namesakes = std::ranges::equal_range(parameters, parameter->name, {}, &NamedParameter::name);
            if (m_own.find(parameter->address.block) == nullptr ||
                (namesakes.size() == 1 && !parameter->name.empty())) {
                continue;
            }
            report(placeOf({parameter->address.block, parameter->definition.namedBy}),
                   parameter->name.empty() ? "a parameter needs a name"
                                           : fmt::format("another parameter is also named \"{}\"", parameter->name));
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
    const Material& m_resolved;
    const Definition* m_outerNode = nullptr;
    Diagnostics m_problems;
};

/// The files to check for one member, and what is found.
struct LineageCheck {
    std::vector<Path> files;
    Diagnostics problems;
};

} // namespace

Diagnostics validateSubgraph(const Definition& node, const Subgraph& subgraph, const Schema& schema, const Path& file) {
    Diagnostics problems =
        FileCheck(schema, file, subgraph.graph, subgraph.graph).runOnSubgraph(node, subgraph.results);
    for (Diagnostic& problem : problems) {
        problem.place.insert(0, "graph.");
    }
    return problems;
}

Diagnostics validateProject(const Project& project) {
    std::vector<LineageCheck> checks(project.members.size());
    std::unordered_set<Path::string_type> taken;
    for (auto check = checks.begin(); const Path& member : project.members) {
        try {
            check->files = project.lineage(member);
            std::erase_if(check->files, [&](const Path& file) { return !taken.insert(file.native()).second; });
        } catch (const Error& error) {
            check->problems.push_back(error.diagnostic());
        }
        ++check;
    }
    parallelFor(checks.size(), [&](std::size_t index) {
        for (const Path& file : checks[index].files) {
            std::ranges::move(FileCheck(*project.schema, file, project.own(file), *sharedResolved(project, file)).run(),
                              std::back_inserter(checks[index].problems));
        }
    });
    Diagnostics problems = project.ownProblems();
    for (LineageCheck& check : checks) {
        std::ranges::move(check.problems, std::back_inserter(problems));
    }
    return problems;
}

} // namespace nacre
