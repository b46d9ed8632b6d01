#include "core/document/templates.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/document/disk.h"
#include "core/material/material_file.h"
#include "core/schema/json.h"
#include "core/schema/resources.h"

namespace nacre {

Path templateFolderOf(const Path& projectFolder) {
    return projectFolder / ".templates";
}

std::vector<MaterialTemplate> loadTemplates(const Path& projectFolder, Diagnostics& problems) {
    const Path folder = templateFolderOf(projectFolder);
    const Path indexFile = "resources/templates/index.json";
    const Json index = parseJson(readResource(toUtf8(indexFile)), indexFile);
    std::vector<MaterialTemplate> templates;
    for (const JsonCursor& entry : JsonCursor(index, indexFile).elements()) {
        const Path resource = indexFile.parent_path() / entry["file"].text();
        const Path file = folder / ".built-in" / resource.filename();
        templates.push_back(
            {entry["label"].text(), entry["help"].text(), file, parseMaterial(readResource(toUtf8(resource)), file)});
    }
    std::vector<Path> files = listFolder(folder).files;
    std::erase_if(files, [](const Path& file) { return lowerCaseExtension(file) != materialExtension; });
    std::ranges::sort(files);
    for (const Path& file : files) {
        if (const DiskMaterial found = readFromDisk(file); found.material) {
            templates.push_back({toUtf8(file.stem()), "One of this project's own.", file, *found.material});
        } else {
            problems.push_back(found.failure);
        }
    }
    return templates;
}

} // namespace nacre
