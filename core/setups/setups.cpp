#include "core/setups/setups.h"

#include "core/base/files.h"
#include "core/schema/resources.h"
#include "core/setups/setups_json.h"

namespace nacre {

const Setups& builtInSetups() {
    static const std::string resource = "resources/setups.json";
    static const Setups setups = parseSetups(readResource(resource), fromUtf8(resource));
    return setups;
}

Setups loadSetups(const Path& projectFolder) {
    const Path file = projectFolder / setupsFileName;
    std::error_code error;
    return std::filesystem::exists(file, error) || error ? parseSetups(textOf(readFile(file)), file) : Setups();
}

void editSetups(const Path& projectFolder, const std::function<void(Setups&)>& edit) {
    Setups setups = loadSetups(projectFolder);
    edit(setups);
    const Path file = projectFolder / setupsFileName;
    const std::string text = formatSetups(setups, projectFolder);
    // One value out of range would lock every other set-up away.
    parseSetups(text, file);
    writeFile(file, bytesOf(text));
}

Setups withBuiltIn(Setups own) {
    const Setups& builtIn = builtInSetups();
    own.lighting.insert(builtIn.lighting.begin(), builtIn.lighting.end());
    own.cameras.insert(builtIn.cameras.begin(), builtIn.cameras.end());
    return own;
}

} // namespace nacre
