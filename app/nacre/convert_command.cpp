#include "app/nacre/commands.h"
#include "app/nacre/one_material.h"
#include "app/nacre/output.h"
#include "core/base/paths.h"
#include "core/convert/comparison.h"
#include "core/convert/instances.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr int comparedSide = 256;

void protectParents(const Project& project, const Path& file, const Path& output) {
    for (const Path& ancestor : project.lineage(file)) {
        if (ancestor != file && isSameFile(ancestor, output)) {
            throw Error(output, "is a parent of the material to convert: write another file");
        }
    }
}

void protectInstances(const Path& file, const Material& converted) {
    const Project project = loadProject(projectFolderOf(file));
    if (const std::map<Path, Material> instances = instancesToPin(project, file, converted); !instances.empty()) {
        throw Error(file, fmt::format("its instance {} overrides the surface, and would look different: write another "
                                      "file, or convert it in the editor",
                                      project.nameOf(instances.begin()->first)));
    }
}

/// The output may be an earlier conversion, or by a slip some other material.
void keepWhatIsReplaced(const Path& output, const Path& successor) {
    if (std::error_code absent;
        std::filesystem::exists(output, absent) && !holdsText(output, textOf(readFile(successor)))) {
        const Path backup = freePath(output, ".bak");
        writeFile(backup, readFile(output));
        printResult(fmt::format("What {} held is kept as {}\n", toUtf8(output.filename()), toUtf8(backup.filename())));
    }
}

/// The pictures only inform, so a machine that cannot draw them still converts.
void compare(const Project& project, const Path& file, const Conversion& conversion, const Material& stored) {
    try {
        View view;
        view.size = {comparedSide, comparedSide};
        const Comparison comparison =
            comparePictures({.project = project, .materials = {file}}, view, conversion, stored);
        printResult(fmt::format("Pictures differ by {}\n", summaryOf(comparison)));
        report(comparison.notes);
    } catch (const Error& error) {
        report(notesWithoutPictures(conversion, file, error.diagnostic()));
    }
}

ExitStatus convert(const Arguments& arguments) {
    const Workflow wanted = optionValue("to", arguments.text("to"), workflowNames);
    const Path output = absolutePath(arguments.output(materialExtension));
    const Path file = absolutePath(fromUtf8(arguments.operand));
    const Project project = loadOneMaterial(file);
    if (reportFindsErrors(validateProject(project))) {
        return BadInput;
    }
    protectParents(project, file, output);

    const Conversion conversion = convertSurface(
        project, file, wanted, arguments.has("no-images") ? TextureMeans::Node : TextureMeans::NewImages);
    if (isSameFile(file, output)) {
        protectInstances(file, conversion.material);
    }
    // Opened first, so that an output that cannot be written leaves no images behind.
    AtomicFile written(output);
    const Material stored = storeImages(conversion, output.parent_path() / output.stem());
    written.append(bytesOf(formatMaterial(stored, output)));
    if (!isSameFile(file, output)) {
        keepWhatIsReplaced(output, written.draft());
    }
    written.commit();

    if (conversion.origins.empty()) {
        printResult(fmt::format("It is {} already, and was copied\n", workflowNames[wanted]));
        return Done;
    }
    for (const auto& [label, origin] : conversion.origins) {
        printResult(fmt::format("{}: {}\n", label, origin));
    }
    if (conversion.deviation) {
        printResult(fmt::format("Reflectance differs by {}\n", summaryOf(*conversion.deviation)));
    }
    if (arguments.has("no-pictures")) {
        report(conversion.notes);
    } else {
        compare(project, file, conversion, stored);
    }
    return Done;
}

} // namespace

Command convertCommand() {
    return {"convert",
            "IN.nmat",
            "Converts a material between metal-rough and spec-gloss, and measures the error.",
            {{"output", "OUT.nmat", "The material to write; new images go beside it", 'o'},
             {"to", "WORKFLOW", "metal-rough or spec-gloss"},
             {"no-images", "", "Leads textures through a node, in place of writing new ones"},
             {"no-pictures", "", "Does not draw the two to compare them"}},
            convert};
}

} // namespace nacre
