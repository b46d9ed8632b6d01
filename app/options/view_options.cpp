#include "app/options/view_options.h"

#include <fmt/format.h>

#include <charconv>

namespace nacre {
namespace {

constexpr int largestPictureSide = 8192;
constexpr float far = 1e9F;

/// `Count` numbers from `lowest` to `highest`, with `separator` between them.
template <typename Number, int Count>
std::optional<glm::vec<Count, Number>> readNumbers(const Arguments& arguments, const std::string& option, Number lowest,
                                                   Number highest, char separator = ',') {
    if (!arguments.has(option)) {
        return std::nullopt;
    }
    const std::vector<std::string> parts = split(arguments.text(option), separator);
    glm::vec<Count, Number> numbers(0);
    bool valid = parts.size() == Count;
    for (int index = 0; valid && index < Count; ++index) {
        const char* const end = parts[index].data() + parts[index].size();
        const auto [stop, error] = std::from_chars(parts[index].data(), end, numbers[index]);
        valid = error == std::errc() && stop == end && numbers[index] >= lowest && numbers[index] <= highest;
    }
    if (!valid) {
        const std::string wanted =
            Count == 1 ? "a number" : fmt::format("{} numbers, joined by '{}',", Count, separator);
        throw UsageError(fmt::format("--{} takes {} from {} to {}, not \"{}\"", option, wanted, lowest, highest,
                                     arguments.text(option)));
    }
    return numbers;
}

void readNumber(const Arguments& arguments, const std::string& option, float lowest, float highest, float& value) {
    if (const auto number = readNumbers<float, 1>(arguments, option, lowest, highest)) {
        value = number->x;
    }
}

template <typename Enum, std::size_t Count>
void readChoice(const Arguments& arguments, const std::string& option, const Names<Enum, Count>& names, Enum& value) {
    value = optionValue(option, arguments.text(option, names[value]), names);
}

/// Any of its flags switches it on.
std::optional<KeyLight> readKeyLight(const Arguments& arguments) {
    constexpr float brightest = 1000;
    if (!arguments.has("light") && !arguments.has("light-intensity") && !arguments.has("shadows")) {
        return std::nullopt;
    }
    KeyLight light;
    light.toLight = readNumbers<float, 3>(arguments, "light", -far, far).value_or(light.toLight);
    if (glm::length(light.toLight) == 0) {
        throw UsageError("--light takes a direction, and 0,0,0 is none");
    }
    readNumber(arguments, "light-intensity", 0, brightest, light.intensity);
    return light;
}

std::optional<Fog> readFog(const Arguments& arguments) {
    if (!arguments.has("fog") && !arguments.has("mist")) {
        if (arguments.has("fog-color")) {
            throw UsageError("--fog-color goes with --fog or --mist");
        }
        return std::nullopt;
    }
    Fog fog;
    readNumber(arguments, "fog", 0, far, fog.density);
    fog.color = readNumbers<float, 3>(arguments, "fog-color", 0, far).value_or(fog.color);
    if (const auto mist = readNumbers<float, 3>(arguments, "mist", -far, far)) {
        if (mist->x < 0 || mist->z < 0) {
            throw UsageError("--mist takes a density and a falloff of 0 or more");
        }
        fog.mistDensity = mist->x;
        fog.mistLevel = mist->y;
        fog.mistFalloff = mist->z;
    }
    return fog;
}

} // namespace

std::vector<OptionSpec> withViewOptions(std::vector<OptionSpec> own) {
    const auto choices = [](const auto& names) {
        return fmt::format("{}", fmt::join(names.all, ", "));
    };
    own.insert(own.end(),
               {
                   {"output", "OUT.png", "The picture to write", 'o'},
                   {"quality", "TIER", "One of the project's quality tiers (full)"},
                   {"size", "WxH", "In pixels (1024x1024)"},
                   {"eye", "X,Y,Z", "Where the camera is (along +Z, with the whole mesh in view)"},
                   {"target", "X,Y,Z", "What it looks at (the mesh's centre)"},
                   {"fov", "DEGREES", "The vertical field of view (45)"},
                   {"time", "SECONDS", "The shaders' clock (0)"},
                   {"exposure", "STOPS", "Brightens or darkens the picture (0)"},
                   {"env-rotation", "DEGREES", "Turns the environment about +Y (0)"},
                   {"light", "X,Y,Z", "Adds a key light that lies in this direction (none)"},
                   {"light-intensity", "N", "The key light's irradiance (3)"},
                   {"shadows", "", "The key light casts shadows"},
                   {"fog", "DENSITY", "Adds an even haze, per unit of distance (none)"},
                   {"mist", "DENSITY,Y,FALLOFF", "Adds fog of that density at the height Y, thinning upward"},
                   {"fog-color", "R,G,B", "Of both, in linear numbers (0.5,0.55,0.6)"},
                   {"tonemap", "NAME", choices(toneMapNames)},
                   {"background", "NAME", choices(backdropNames)},
                   {"view", "NAME", choices(surfaceViewNames) + "; nacre render has more"},
               });
    return own;
}

View readView(const Arguments& arguments) {
    View view;
    view.size = readNumbers<int, 2>(arguments, "size", 1, largestPictureSide, 'x').value_or(view.size);
    view.eye = readNumbers<float, 3>(arguments, "eye", -far, far);
    view.target = readNumbers<float, 3>(arguments, "target", -far, far);
    readNumber(arguments, "fov", 0.01F, 179, view.fovDegrees);
    readNumber(arguments, "time", -far, far, view.timeSeconds);
    readNumber(arguments, "exposure", -32, 32, view.exposureStops);
    readNumber(arguments, "env-rotation", -360, 360, view.environmentTurnDegrees);
    view.keyLight = readKeyLight(arguments);
    view.shadows = arguments.has("shadows");
    view.fog = readFog(arguments);
    readChoice(arguments, "tonemap", toneMapNames, view.toneMap);
    readChoice(arguments, "background", backdropNames, view.backdrop);
    readChoice(arguments, "view", surfaceViewNames, view.surfaceView);
    return view;
}

} // namespace nacre
