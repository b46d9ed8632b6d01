#include "app/nacre/setup_options.h"

#include "app/nacre/sky_options.h"
#include "app/options/view_options.h"
#include "core/base/files.h"
#include "core/setups/setups.h"

#include <fmt/format.h>

namespace nacre {
namespace {

template <typename Value>
std::optional<Value> named(const Arguments& arguments, const std::string& option,
                           std::map<std::string, Value> Setups::* kind) {
    if (!arguments.has(option)) {
        return std::nullopt;
    }
    const Setups setups = withBuiltIn(loadSetups(projectFolderOf(absolutePath(fromUtf8(arguments.operand)))));
    const auto found = (setups.*kind).find(arguments.text(option));
    if (found == (setups.*kind).end()) {
        throw UsageError(fmt::format("--{} takes {}, not \"{}\"", option, fmt::join(namesOf(setups.*kind), ", "),
                                     arguments.text(option)));
    }
    return found->second;
}

} // namespace

std::vector<OptionSpec> withSetupOptions(std::vector<OptionSpec> own) {
    const auto choices = [](const auto& saved) {
        return fmt::format("{}, or one of the project's", fmt::join(namesOf(saved), ", "));
    };
    own.insert(own.end(), {{"lighting", "NAME", choices(builtInSetups().lighting)},
                           {"camera", "NAME", choices(builtInSetups().cameras)},
                           {"effects", "NAME", "Those that one of the project's set-ups holds"},
                           {"ground", "", "Shows the shadows on a floor under the mesh"}});
    return own;
}

std::optional<OrbitCamera> useSetups(const Arguments& arguments, View& view, SceneRequest& request) {
    if (arguments.has("camera") && (arguments.has("eye") || arguments.has("target") || arguments.has("fov"))) {
        throw UsageError("--camera takes the place of --eye, --target and --fov");
    }
    const std::optional<LightingSetup> setup = named(arguments, "lighting", &Setups::lighting);
    request.environment =
        readEnvironment(arguments, setup && !setup->environment.empty() ? setup->environment : request.environment);
    if (setup) {
        setup->lighting.applyTo(view, request.environment == skyEnvironment);
        readLighting(arguments, view);
        request.sky = setup->lighting.sky;
        request.keywords = keywordsFor(view);
    }
    request.sky = readSky(arguments, request.sky);
    // No pack holds the pattern of the clouds' shadows, so it takes a flag.
    if (!view.shadows && !arguments.has("cloud-shadow-scale")) {
        request.sky.clouds.shadowScale = 0;
    }
    readSkyWeather(arguments, view);
    if (arguments.has("ground")) {
        view.ground = view.ground.value_or(Ground());
    }
    return named(arguments, "camera", &Setups::cameras);
}

Effects chosenEffects(const Arguments& arguments) {
    const std::optional<LightingSetup> setup = named(arguments, "effects", &Setups::lighting);
    if (setup && !setup->effects) {
        throw UsageError(fmt::format("--effects: the set-up \"{}\" holds none. Save it in the editor with its effects",
                                     arguments.text("effects")));
    }
    return readEffects(arguments, setup.value_or(LightingSetup()).effects.value_or(Effects()));
}

} // namespace nacre
