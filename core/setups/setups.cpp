#include "core/setups/setups.h"

#include "core/base/files.h"
#include "core/schema/resources.h"
#include "core/setups/setups_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

template <typename Value>
std::optional<Value> entryOf(const std::map<std::string, Value>& saved, const std::string& name) {
    const auto found = saved.find(name);
    return found == saved.end() ? std::nullopt : std::optional(found->second);
}

template <typename Value>
void repeatIn(Setups& setups, std::map<std::string, Value> Setups::* kind, const SetupsChange& change,
              const Path& file) {
    std::map<std::string, Value> concerned = change.before.*kind;
    concerned.insert((change.after.*kind).begin(), (change.after.*kind).end());
    for (const std::string& name : namesOf(concerned)) {
        const std::optional<Value> before = entryOf(change.before.*kind, name);
        const std::optional<Value> after = entryOf(change.after.*kind, name);
        if (before == after) {
            continue;
        }
        if (const std::optional<Value> now = entryOf(setups.*kind, name); now != before && now != after) {
            throw Error(file, fmt::format("\"{}\" has been changed since, and stays as it is", name));
        }
        (setups.*kind).erase(name);
        if (after) {
            (setups.*kind).emplace(name, *after);
        }
    }
}

} // namespace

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

SetupsChange editSetups(const Path& projectFolder, const std::function<void(Setups&)>& edit) {
    const Path file = projectFolder / setupsFileName;
    Setups setups = loadSetups(projectFolder);
    Setups before = parseSetups(formatSetups(setups, projectFolder), file);
    edit(setups);
    const std::string text = formatSetups(setups, projectFolder);
    // Before it is written: one value out of range would lock every other set-up away.
    Setups after = parseSetups(text, file);
    writeFile(file, bytesOf(text));
    return {std::move(before), std::move(after)};
}

void repeatChange(const Path& projectFolder, const SetupsChange& change) {
    editSetups(projectFolder, [&](Setups& setups) {
        repeatIn(setups, &Setups::lighting, change, projectFolder / setupsFileName);
        repeatIn(setups, &Setups::cameras, change, projectFolder / setupsFileName);
    });
}

Setups withBuiltIn(Setups own) {
    const Setups& builtIn = builtInSetups();
    own.lighting.insert(builtIn.lighting.begin(), builtIn.lighting.end());
    own.cameras.insert(builtIn.cameras.begin(), builtIn.cameras.end());
    return own;
}

} // namespace nacre
