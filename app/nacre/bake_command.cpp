#include "app/nacre/commands.h"
#include "app/nacre/one_material.h"
#include "app/nacre/protect_images.h"
#include "core/bake/baked_file.h"
#include "core/material/validation.h"

namespace nacre {
namespace {

constexpr int usualSide = 1024;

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
    const int side = arguments.count("size", largestBakeSide).value_or(usualSide);

    const Path file = absolutePath(fromUtf8(arguments.operand));
    const Project project = loadOneMaterial(file);
    if (reportFindsErrors(validateProject(project))) {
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

Command bakeCommand() {
    return {"bake",
            "IN.nmat",
            "Draws one output of a node over the UV square, into an image.",
            {{"output", "OUT.png", "The .png or .exr to write", 'o'},
             {"node", "ID", "The node"},
             {"port", "ID", "Its output; unless given, the first"},
             {"size", "N", fmt::format("The image's side; {} unless given", usualSide)}},
            bake};
}

} // namespace nacre
