// The export command, where it writes a glTF file.
#include "app/nacre/commands.h"
#include "app/nacre/one_material.h"
#include "app/nacre/output.h"
#include "core/bake/probe.h"
#include "core/gltf/gltf_export.h"
#include "core/material/validation.h"
#include "core/shading/scene_builder.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr Names<TextureOrigin, 4> originWords{{"copied", "repacked", "baked as a tile", "baked for this mesh"}};

} // namespace

ExitStatus exportModel(const Arguments& arguments) {
    const Path output = arguments.output(glbExtension);
    for (const char* option : {"targets", "textures", "env", "depfile", "header", "loose"}) {
        if (arguments.has(option)) {
            throw UsageError(fmt::format("--{} goes with a pack, not with a .glb", option));
        }
    }
    if (arguments.all("mesh").size() > 1) {
        throw UsageError("a .glb takes one --mesh");
    }
    const std::optional<int> side = arguments.count("size", largestBakeSide);
    const Path file = absolutePath(fromUtf8(arguments.operand));
    const GltfRequest request{loadOneMaterial(file), file, arguments.text("mesh", defaultMesh), side};
    if (reportFindsErrors(validateProject(request.project))) {
        return BadInput;
    }

    const GltfReport result = exportGltf(request, output);
    report(result.losses);
    report(result.outsideFiles);
    std::string text =
        fmt::format("{}: {}, {}\n", toUtf8(output), counted(result.textures.size(), "texture"), sizeText(result.bytes));
    for (const ExportedTexture& texture : result.textures) {
        text += fmt::format("  {:<26}{}x{}, {}\n", texture.slot, texture.size.x, texture.size.y,
                            originWords[texture.origin]);
    }
    printResult(text);
    printFilesTakenIn(arguments, result.files);
    return Done;
}

} // namespace nacre
