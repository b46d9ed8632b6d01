#include "core/document/starter_project.h"

#include "core/base/files.h"
#include "core/material/project_settings.h"
#include "core/schema/resources.h"

namespace nacre {

void installStarterProject(const Path& folder) {
    std::error_code absent;
    if (std::filesystem::exists(folder / settingsFileName, absent)) {
        return;
    }
    const std::string source = "resources/examples/starter";
    for (const std::string& name : listResources(source)) {
        if (const Path file = folder / fromUtf8(name.substr(source.size() + 1));
            !std::filesystem::exists(file, absent)) {
            writeFile(file, bytesOf(readResource(name)));
        }
    }
}

} // namespace nacre
