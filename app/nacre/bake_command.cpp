#include "app/nacre/commands.h"
#include "app/nacre/protect_images.h"
#include "core/bake/baked_file.h"
#include "core/material/validation.h"

#include <charconv>

namespace nacre {
namespace {

void checkNames(const Material& material, const Schema& schema, const Path& file, const Wire& wire) {
    const Definition* node = definitionOf(material, {DefinitionKind::Node, wire.node}, schema);
    if (node == nullptr) {
        std::vector<std::string> ids;
        std::ranges::transform(material.nodes, std::back_inserter(ids), [](const auto& entry) { return entry.first; });
        throw Error(file, unknownName("node", wire.node, ids));
    }
    if (!node->findOutput(wire.output)) {
        throw Error(file, unknownName("output", wire.output, idsOf(node->outputs)));
    }
}

ExitStatus bake(const Arguments& arguments) {
    const bool asFloats = lowerCaseExtension(fromUtf8(arguments.text("output"))) == ".exr";
    const Path output = arguments.output(asFloats ? ".exr" : ".png");
    const Wire wire{arguments.text("node"), arguments.text("port", "")};
    const int side = readBakeSide(arguments);

    const Path file = absolutePath(fromUtf8(arguments.operand));
    const Project project = loadProject(file);
    if (!project.members.contains(file)) {
        throw Error(file, "is a folder: name one .nmat in it");
    }
    const Diagnostics problems = validateProject(project);
    report(problems);
    if (hasErrors(problems)) {
        return BadInput;
    }
    const Material material = project.resolved(file);
    checkNames(material, *project.schema, file, wire);

    const Probe probe(material, *project.schema, file, wire);
    for (const TextureValue& texture : probe.graph.textures) {
        for (const Path& image : texture.recipe.files()) {
            protectImage(image, "an image that the node reads", output);
        }
    }
    const std::string place = placeOf(BlockId{DefinitionKind::Node, wire.node});
    if (const std::optional<std::string> obstacle = probe.obstacleToBaking()) {
        report({{Severity::Warning, file, place, "the image cannot stand in for this output: " + *obstacle}});
    }
    const ProbeImage image = Prober().draw(probe, side);
    if (!asFloats && needsFloats(image)) {
        throw Error(
            {Severity::Error, file, place, "it has values outside 0..1, which a PNG would lose: write an .exr"});
    }
    saveBake(image, output);
    return Done;
}

} // namespace

int readBakeSide(const Arguments& arguments) {
    const std::string text = arguments.text("size", "1024");
    const char* const end = text.data() + text.size();
    int side = 0;
    if (std::from_chars(text.data(), end, side).ptr != end || side < 1 || side > largestBakeSide) {
        throw UsageError(fmt::format("--size takes a number from 1 to {}, not \"{}\"", largestBakeSide, text));
    }
    return side;
}

Command bakeCommand() {
    return {"bake",
            "IN.nmat",
            "Draws one output of a node over the UV square, into an image.",
            {{"output", "OUT.png", "The .png or .exr to write", 'o'},
             {"node", "ID", "The node"},
             {"port", "ID", "Its output; unless given, the first"},
             {"size", "N", "The image's side; 1024 unless given"}},
            bake};
}

} // namespace nacre
