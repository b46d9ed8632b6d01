#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/material/project.h"
#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

OrderedJson defaultOf(const InputDefinition& input) {
    return input.type == ValueType::Uv ? OrderedJson("uv") : toJson(input.defaultValue);
}

std::vector<std::string> sourcesOf(const InputDefinition& input) {
    std::vector<std::string> sources;
    if (input.type != ValueType::Uv) {
        sources.emplace_back("constant");
    }
    if (input.takesTextures()) {
        sources.emplace_back("texture");
    }
    if (input.takesWires()) {
        sources.emplace_back("wire");
    }
    return sources;
}

OrderedJson inputToJson(const InputDefinition& input) {
    OrderedJson json{{"id", input.id},
                     {"type", valueTypeNames[input.type]},
                     {"label", input.label},
                     {"default", defaultOf(input)},
                     {"takes", sourcesOf(input)},
                     {"help", input.help}};
    if (isNumeric(input.type)) {
        // An open end is written as null.
        json["range"] = {input.softRange.lowest, input.softRange.highest};
        json["limits"] = {input.hardRange.lowest, input.hardRange.highest};
        json["unit"] = input.unit;
    }
    if (!input.options.empty()) {
        json["options"] = idsOf(input.options);
    }
    for (const Literal& value : input.when.values) {
        json["when"][input.when.input].push_back(toJson(value));
    }
    return json;
}

OrderedJson definitionsToJson(const std::vector<Definition>& definitions) {
    OrderedJson list = OrderedJson::array();
    for (const Definition& definition : definitions) {
        OrderedJson inputs = OrderedJson::array();
        OrderedJson outputs = OrderedJson::array();
        std::ranges::transform(definition.inputs, std::back_inserter(inputs), inputToJson);
        for (const OutputDefinition& output : definition.outputs) {
            outputs.push_back({{"id", output.id}, {"type", valueTypeNames[output.type]}, {"label", output.label}});
        }
        list.push_back({{"id", definition.id},
                        {"label", definition.label},
                        {"category", definition.category},
                        {"help", definition.help},
                        {"requires", definition.requiredFeatures},
                        {"conflicts", definition.conflictingFeatures},
                        {"inputs", inputs},
                        {"outputs", outputs}});
    }
    return list;
}

std::string toMarkdown(const Definition& definition) {
    std::string text = fmt::format("\n### {} (`{}`)\n\n{}\n", definition.label, definition.id, definition.help);
    if (!definition.inputs.empty()) {
        text += "\n| Input | Type | Default | Takes | Meaning |\n|---|---|---|---|---|\n";
    }
    for (const InputDefinition& input : definition.inputs) {
        const std::string type = input.options.empty() ? valueTypeNames[input.type]
                                                       : fmt::format("`{}`", fmt::join(idsOf(input.options), "`, `"));
        const std::string condition =
            input.when.input.empty() ? "" : fmt::format(" Only where {}.", describe(input.when));
        text += fmt::format("| `{}` | {} | `{}` | {} | {}{} |\n", input.id, type, defaultOf(input).dump(),
                            fmt::join(sourcesOf(input), ", "), input.help, condition);
    }
    std::vector<std::string> outputs;
    outputs.reserve(definition.outputs.size());
    for (const OutputDefinition& output : definition.outputs) {
        outputs.push_back(fmt::format("`{}` ({})", output.id, valueTypeNames[output.type]));
    }
    return text + (outputs.empty() ? "" : fmt::format("\nOutputs: {}.\n", fmt::join(outputs, ", ")));
}

ExitStatus printSchema(const Arguments& arguments) {
    const Project project = arguments.operand.empty() ? Project() : loadProject(fromUtf8(arguments.operand));
    if (reportFindsErrors(project.problems)) {
        return BadInput;
    }
    constexpr std::array<std::string_view, 4> headings{"Features", "Nodes", "Passes", "Keywords"};
    OrderedJson json;
    std::string markdown = "# Reference\n\nThis page is the output of `nacre schema`.\n";
    for (const DefinitionKind kind : definitionFolders.values()) {
        json[definitionFolders[kind]] = definitionsToJson(project.schema->all(kind));
        markdown += fmt::format("\n## {}\n", headings[static_cast<std::size_t>(kind)]);
        for (const Definition& definition : project.schema->all(kind)) {
            markdown += toMarkdown(definition);
        }
    }
    constexpr int levelsDownToAnInput = 4;
    printResult(arguments.has("json") ? formatJson(json, levelsDownToAnInput) : markdown);
    return Done;
}

} // namespace

Command schemaCommand() {
    return {"schema", "[PATH]", "Lists the features and nodes, a project's own included.", {jsonOption()}, printSchema};
}

} // namespace nacre
