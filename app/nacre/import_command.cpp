#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/interchange/import.h"

namespace nacre {
namespace {

ExitStatus importInto(const Arguments& arguments) {
    const Path folder = absolutePath(fromUtf8(arguments.text("output")));
    const Import import = importSource(fromUtf8(arguments.operand));
    report(import.notes);
    for (const Path& file : storeImport(import, folder, arguments.has("force") ? OnClash::Replace : OnClash::Refuse)) {
        printResult(toUtf8(file) + '\n');
    }
    return Done;
}

} // namespace

Command importCommand() {
    return {"import",
            "SOURCE",
            "Makes one .nmat for each material of a texture folder or a model.",
            {{"output", "DIR", "The folder for the materials and their textures", 'o'},
             {"force", "", "Replace files of the same name that differ"}},
            importInto};
}

} // namespace nacre
