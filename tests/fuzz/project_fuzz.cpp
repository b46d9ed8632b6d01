// Takes the input for each text file of a project in turn, and for the names of a folder's images.
#include "core/interchange/file_names.h"
#include "core/interchange/texture_names.h"
#include "core/material/material_file.h"
#include "core/material/subgraph.h"
#include "core/material/validation.h"
#include "core/models/assignment.h"
#include "core/schema/definition_file.h"
#include "core/schema/json.h"
#include "core/setups/setups_json.h"
#include "core/shadergen/emit.h"
#include "core/shadergen/lower.h"
#include "core/shadergen/material_settings.h"
#include "tests/fuzz/workbench.h"

#include <sstream>

namespace nacre::fuzz {
namespace {

/// The editor generates shaders for a material that has errors, too.
void generate(Project project, const Material& material) {
    const Path file = folder() / "a.nmat";
    project.put(file, material);
    validateProject(project);
    accepts([&] {
        const Material resolved = project.resolved(file);
        emitProgram(lower(resolved, *project.schema), forwardPipeline(*project.schema));
        const MaterialSettings ways(resolved, *project.schema, project.settings);
        if (const std::optional<ShaderGraph> graph = ways.count() > 0 ? ways.lower(ways.count() - 1) : std::nullopt) {
            emitProgram(*graph, pipelinesOf(project.settings, *project.schema).back());
        }
    });
}

void tryAsMaterial(std::string_view text) {
    const Path file = folder() / "a.nmat";
    Material material;
    if (!accepts([&] { material = parseMaterial(text, file); })) {
        return;
    }
    const std::string saved = formatMaterial(material, file);
    require(formatMaterial(parseMaterial(saved, file), file) == saved, "a saved material saves the same again");
    if (!material.features.empty()) {
        generate({folder()}, material);
    }
}

void tryAsSettings(std::string_view text) {
    Project project{folder()};
    project.settings = loadProjectSettings(put("settings.json", text), *project.schema, project.problems);
    if (project.settings != ProjectSettings()) {
        generate(project, parseMaterial(R"({"features": {"parallax": {}, "glitter": {}}})", "a.nmat"));
    }
}

void tryAsSetups(std::string_view text) {
    const Path file = folder() / setupsFileName;
    if (Setups setups; accepts([&] { setups = parseSetups(text, file); })) {
        require(accepts([&] { parseSetups(formatSetups(setups, folder()), file); }), "saved set-ups can be read");
    }
}

void tryAsDefinition(DefinitionKind kind, std::string_view text) {
    const Path stem = Path("shaders") / definitionFolders[kind] / "own";
    if (Definition parsed; !accepts([&] { parsed = parseDefinition(kind, stem, text); }) || parsed.inputs.empty()) {
        return;
    }
    const Path file = put(Path(stem) += ".json", text);
    put(Path(stem) += ".glsl", "");
    Project project{folder()};
    project.schema = loadSchema(folder(), project.problems);
    std::filesystem::remove(file);
    const Definition* definition = project.schema->find(kind, "own");
    if (definition == nullptr) {
        return;
    }
    Material material;
    material.nodes["spots"].type = "noise";
    const bool isNode = kind == DefinitionKind::Node;
    Block& block = isNode ? static_cast<Block&>(material.nodes["own"] = {{}, "own"}) : material.features["own"];
    if (isNode) {
        material.features["surface"].inputs["baseColor"] = Wire{"own", definition->outputs.back().id};
    }
    generate(project, material);
    for (const Input& source : std::array<Input, 2>{TextureInput{folder() / "a.png"}, Wire{"spots"}}) {
        for (const InputDefinition& input : definition->inputs) {
            block.inputs[input.id] = source;
        }
        generate(project, material);
    }
}

/// A name on each line.
void tryAsImageNames(std::string_view text, const NamingRules& rules) {
    constexpr std::size_t longestName = 255;
    constexpr std::size_t mostNames = 12;
    std::vector<Path> files;
    std::istringstream lines{std::string(text)};
    for (std::string line; files.size() < mostNames && std::getline(lines, line);) {
        const Path safe = fromUtf8(safeFileName(line));
        require(safe == safe.filename() && !toUtf8(safe).starts_with('.') && toUtf8(safe).size() < longestName,
                "a safe name is one plain name");
        files.push_back(Path("/set") / fromUtf8(line.substr(0, longestName)));
        setKeysOf("SK_Mei", line.substr(0, longestName), true, rules);
    }
    require(readImageNames(files, rules).size() == files.size(), "each image has a reading");
}

} // namespace
} // namespace nacre::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace nacre;
    using namespace nacre::fuzz;
    const std::string_view text = textOf({data, size});
    Json json;
    if (!accepts([&] { json = parseJson(text, "a.json"); })) {
        if (!text.starts_with('{')) {
            tryAsImageNames(text, builtInNamingRules());
        }
        return 0;
    }
    tryAsMaterial(text);
    tryAsSettings(text);
    tryAsSetups(text);
    accepts([&] { loadAssignment(put("a.nmodel", text)); });
    tryAsDefinition(DefinitionKind::Feature, text);
    tryAsDefinition(DefinitionKind::Node, text);
    put(namingRulesFileName, text);
    accepts([] { tryAsImageNames("T_Mei_Arm_ORM.png\n4K/wall_nor_gl_2k.1001.exr", loadNamingRules(folder())); });
    return 0;
}
