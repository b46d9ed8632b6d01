#include "core/material/subgraph.h"

#include "core/base/files.h"
#include "core/material/input_json.h"
#include "core/material/material_file.h"
#include "core/material/parameters.h"
#include "core/material/validation.h"
#include "core/schema/file_text.h"
#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr int levelsDownToANode = 3;

Subgraph readSubgraph(const Definition& node, const Path& file) {
    const Json json{{"graph", Json::parse(node.graphJson)}};
    const JsonCursor graph = JsonCursor(json, file)["graph"];
    graph.allowOnly({"nodes", "outputs"});
    graph["outputs"].allowOnly(idsOf(node.outputs));
    Subgraph subgraph;
    subgraph.graph.nodes = readNodes(graph["nodes"], file.parent_path());
    if (subgraph.graph.nodes.contains(std::string(subgraphInputs))) {
        graph["nodes"].fail(fmt::format("the id \"{}\" stands for the node's own inputs", subgraphInputs));
    }
    for (const OutputDefinition& output : node.outputs) {
        const JsonCursor wire = graph["outputs"][output.id];
        wire.allowOnly({"node", "output"});
        subgraph.results.push_back({wire["node"].text(), wire.textOr("output", "")});
    }
    return subgraph;
}

/// Reads each subgraph after those that it uses.
class SubgraphLoader {
public:
    SubgraphLoader(Schema& schema, const Path& folder, Diagnostics& problems)
        : m_schema(schema), m_folder(folder), m_problems(problems) {}

    void load(const std::string& id) {
        const Definition* unread = m_schema.find(DefinitionKind::Node, id);
        if (unread == nullptr || unread->graphJson.empty() || unread->subgraph) {
            return;
        }
        Definition node = *unread;
        m_path.push_back(id);
        try {
            node.subgraph = std::make_shared<const Subgraph>(read(node, nodeFile(m_folder, id)));
            m_schema.add(std::move(node));
        } catch (const TooDeep&) {
            // It is the outermost that is too deep. Those within may be fine by themselves.
            if (m_path.size() > 1) {
                m_path.pop_back();
                throw;
            }
            reject(id, {Severity::Error, nodeFile(m_folder, id), "",
                        fmt::format("there are more than {} levels of subgraphs", mostSubgraphLevels)});
        } catch (const Error& error) {
            reject(id, error.diagnostic());
        }
        m_path.pop_back();
    }

private:
    struct TooDeep : std::exception {};

    void reject(const std::string& id, Diagnostic problem) {
        m_problems.push_back(std::move(problem));
        m_schema.remove(DefinitionKind::Node, id);
    }

    Subgraph read(const Definition& node, const Path& file) {
        Subgraph subgraph = readSubgraph(node, file);
        if (m_path.size() > mostSubgraphLevels) {
            throw TooDeep();
        }
        for (const auto& [id, inner] : subgraph.graph.nodes) {
            if (const auto start = std::ranges::find(m_path, inner.type); start != m_path.end()) {
                throw Error(file, fmt::format("the subgraphs form a cycle: {} -> {}",
                                              fmt::join(start, m_path.end(), " -> "), inner.type));
            }
            load(inner.type);
            if (const Definition* used = m_schema.find(DefinitionKind::Node, inner.type)) {
                subgraph.levels = std::max(subgraph.levels, used->subgraph ? used->subgraph->levels + 1 : 1);
                subgraph.reads |= readsOf(*used);
            }
        }
        if (subgraph.levels > mostSubgraphLevels) {
            throw TooDeep();
        }
        if (!parametersOf(subgraph.graph, m_schema).empty()) {
            throw Error(file, "a subgraph cannot hold a parameter: give it an input, and wire the parameter to that");
        }
        for (const Diagnostic& problem : validateSubgraph(node, subgraph, m_schema, file)) {
            if (problem.severity == Severity::Error) {
                throw Error(problem);
            }
        }
        subgraph.nodeCount = expandedNodeCount(subgraph.graph, m_schema);
        return subgraph;
    }

    Schema& m_schema;
    const Path& m_folder;
    Diagnostics& m_problems;
    std::vector<std::string> m_path;
};

OrderedJson portToJson(const InputDefinition& input) {
    OrderedJson json{{"id", input.id}, {"label", input.label}, {"type", valueTypeNames[input.type]}};
    if (input.type != ValueType::Uv) {
        json["default"] = toJson(input.defaultValue);
        json["range"] = pairToJson({input.softRange.lowest, input.softRange.highest});
    }
    if (std::isfinite(input.hardRange.lowest) || std::isfinite(input.hardRange.highest)) {
        const auto end = [](double limit) {
            return std::isfinite(limit) ? toJson(Constant(limit)) : OrderedJson();
        };
        json["limits"] = OrderedJson::array({end(input.hardRange.lowest), end(input.hardRange.highest)});
    }
    for (const auto& [key, isSet] :
         {std::pair("constant", input.constantOnly), {"signed", input.isSigned}, {"heading", input.heading}}) {
        if (isSet) {
            json[key] = true;
        }
    }
    if (!input.unit.empty()) {
        json["unit"] = input.unit;
    }
    if (!input.help.empty()) {
        json["help"] = input.help;
    }
    return json;
}

} // namespace

std::shared_ptr<const Schema> loadSchema(const Path& folder, Diagnostics& problems) {
    if (std::error_code absent; !std::filesystem::exists(folder / "shaders", absent)) {
        return Schema::builtIn();
    }
    const std::shared_ptr<Schema> schema = Schema::forProject(folder, problems);
    SubgraphLoader loader(*schema, folder, problems);
    for (const std::string& id : idsOf(schema->all(DefinitionKind::Node))) {
        loader.load(id);
    }
    return schema;
}

std::size_t expandedNodeCount(const Material& material, const Schema& schema) {
    std::size_t count = 0;
    for (const auto& [id, node] : material.nodes) {
        const Definition* definition = schema.find(DefinitionKind::Node, node.type);
        count += definition != nullptr && definition->subgraph
                     ? std::max<std::size_t>(definition->subgraph->nodeCount, 1)
                     : 1;
    }
    return count;
}

Varyings readsOf(const Definition& node) {
    Varyings reads = node.subgraph ? node.subgraph->reads : Varyings();
    for (const Step& step : node.steps) {
        reads |= step.reads;
    }
    return reads;
}

Path nodeFile(const Path& projectFolder, const std::string& id) {
    return projectFolder / "shaders" / "nodes" / (id + ".json");
}

void saveSubgraph(const Definition& node, const Path& projectFolder) {
    const Path file = nodeFile(projectFolder, node.id);
    OrderedJson json{{"label", node.label}, {"help", node.help}, {"category", node.category}};
    json["inputs"] = OrderedJson::array();
    std::ranges::transform(node.inputs, std::back_inserter(json["inputs"]), portToJson);
    OrderedJson results;
    for (std::size_t index = 0; index < node.outputs.size(); ++index) {
        const OutputDefinition& output = node.outputs[index];
        json["outputs"].push_back({{"id", output.id}, {"label", output.label}, {"type", valueTypeNames[output.type]}});
        results[output.id] = inputToJson(node.subgraph->results[index], {});
    }
    json["graph"] = {{"nodes", nodesToJson(node.subgraph->graph.nodes, file.parent_path())}, {"outputs", results}};
    writeFile(file, bytesOf(formatJson(json, levelsDownToANode)));
}

void saveSubgraphTextures(const Path& file, const std::map<InputAddress, TextureInput>& textures) {
    const Bytes bytes = readFile(file);
    const Json checked = parseJson(textOf(bytes), file);
    OrderedJson json = OrderedJson::parse(decodeText(textOf(bytes)));
    for (const auto& [address, texture] : textures) {
        requireNameable(texture.file, file.parent_path());
        // Another program may have changed the file since it was loaded.
        JsonCursor(checked, file)["graph"]["nodes"][address.block.id][address.input]["texture"].text();
        json["graph"]["nodes"][address.block.id][address.input]["texture"] =
            relativePath(texture.file, file.parent_path());
    }
    writeFile(file, bytesOf(formatJson(json, levelsDownToANode)));
}

} // namespace nacre
