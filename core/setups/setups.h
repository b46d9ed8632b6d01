// Lighting set-ups and camera bookmarks: the built-in ones, and those in a project's nacre-scene.json.
#pragma once

#include "core/base/diagnostic.h"
#include "core/setups/lighting.h"
#include "core/stage/orbit_camera.h"

#include <functional>
#include <map>
#include <ranges>

namespace nacre {

inline constexpr std::string_view setupsFileName = "nacre-scene.json";

struct LightingSetup {
    Lighting lighting;
    std::string environment;        ///< A built-in name or an absolute file. Empty for whichever is in use.
    std::optional<Effects> effects; ///< Without them, those in use stay.

    bool operator==(const LightingSetup&) const = default;
};

struct Setups {
    std::map<std::string, LightingSetup> lighting;
    std::map<std::string, OrbitCamera> cameras;

    bool operator==(const Setups&) const = default;
};

template <typename Value>
std::vector<std::string> namesOf(const std::map<std::string, Value>& saved) {
    const auto names = std::views::keys(saved);
    return {names.begin(), names.end()};
}

const Setups& builtInSetups();

/// The project's own. None if it has no such file. Throws Error.
Setups loadSetups(const Path& projectFolder);

/// Both have their numbers as the file rounds them.
struct SetupsChange {
    Setups before;
    Setups after;
};

/// Reads the file afresh, so that what others wrote to it stays. Atomic. Throws Error, and then writes nothing.
SetupsChange editSetups(const Path& projectFolder, const std::function<void(Setups&)>& edit);

/// Makes the same change to the file as it is now. Throws Error if an entry that it concerns has changed since.
void repeatChange(const Path& projectFolder, const SetupsChange& change);

/// The built-in ones join them, where the name is free.
Setups withBuiltIn(Setups own);

} // namespace nacre
