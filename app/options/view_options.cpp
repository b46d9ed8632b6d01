#include "app/options/view_options.h"

#include "core/stage/effect_ranges.h"
#include "core/stage/screenshot.h"

#include <fmt/format.h>

#include <charconv>

namespace nacre {
namespace {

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

void readInRange(const Arguments& arguments, const std::string& option, const EffectRange& range, float& value) {
    readNumber(arguments, option, range.lowest, range.highest, value);
}

template <typename Enum, std::size_t Count>
void readChoice(const Arguments& arguments, const std::string& option, const Names<Enum, Count>& names, Enum& value) {
    value = optionValue(option, arguments.text(option, names[value]), names);
}

/// Either of its flags switches it on.
std::optional<Lamp> readKeyLight(const Arguments& arguments, const std::optional<Lamp>& before) {
    constexpr float brightest = 1000;
    if (!arguments.has("light") && !arguments.has("light-intensity")) {
        return before;
    }
    Lamp light = before.value_or(Lamp());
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
    fog.color = readNumbers<float, 3>(arguments, "fog-color", 0, far);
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

void readWeather(const Arguments& arguments, Weather& weather) {
    readNumber(arguments, "wetness", 0, 1, weather.wetness);
    readNumber(arguments, "rain", 0, 1, weather.rain);
    readNumber(arguments, "rain-slant", 0, Weather::steepestSlantDegrees, weather.slantDegrees);
    readNumber(arguments, "rain-heading", -360, 360, weather.windDegrees);
    weather.lightning = weather.lightning || arguments.has("lightning");
}

} // namespace

void readNumber(const Arguments& arguments, const std::string& option, float lowest, float highest, float& value) {
    if (const auto number = readNumbers<float, 1>(arguments, option, lowest, highest)) {
        value = number->x;
    }
}

std::vector<OptionSpec> withViewOptions(std::vector<OptionSpec> own) {
    const auto choices = [](const auto& names) {
        return fmt::format("{}", fmt::join(names.all, ", "));
    };
    own.insert(own.end(),
               {
                   {"output", "OUT.png", "The picture to write", 'o'},
                   {"quality", "TIER", "One of the project's quality tiers (full)"},
                   {"size", "WxH", "In pixels (1024x1024)"},
                   {"turntable", "FRAMES", "One turn of the model, as OUT-0001.png and so on"},
                   {"eye", "X,Y,Z", "Where the camera is (along +Z, with the whole mesh in view)"},
                   {"target", "X,Y,Z", "What it looks at (the mesh's centre)"},
                   {"fov", "DEGREES", "The vertical field of view (45)"},
                   {"time", "SECONDS", "The shaders' clock (0)"},
                   {"exposure", "STOPS", "Brightens or darkens the picture (0)"},
                   {"env-rotation", "DEGREES", "Turns the environment about +Y (0)"},
                   {"env-exposure", "STOPS", "Brightens or darkens the environment, but not the lamps (0)"},
                   {"env-blur", "N", "Blurs the background, from 0 to 1 (0)"},
                   {"light", "X,Y,Z", "Adds a key light that lies in this direction (none)"},
                   {"light-intensity", "N", "The key light's irradiance (3)"},
                   {"shadows", "", "The key light, or else a sky's sun, casts shadows"},
                   {"fog", "DENSITY", "Adds an even haze, per unit of distance (none)"},
                   {"mist", "DENSITY,Y,FALLOFF", "Adds fog of that density at the height Y, thinning upward"},
                   {"fog-color", "R,G,B", "Of both, in linear numbers (a sky's own, or 0.5,0.55,0.6)"},
                   {"wetness", "N", "From 0 to 1, for the materials that have that feature (0)"},
                   {"tonemap", "NAME", choices(toneMapNames)},
                   {"background", "NAME", choices(backdropNames)},
                   {"view", "NAME", choices(surfaceViewNames) + "; nacre render has more"},
               });
    return own;
}

void readLighting(const Arguments& arguments, View& view) {
    readNumber(arguments, "env-rotation", -360, 360, view.environmentTurnDegrees);
    readNumber(arguments, "env-exposure", -32, 32, view.environmentStops);
    readNumber(arguments, "env-blur", 0, 1, view.backdropBlur);
    view.keyLight = readKeyLight(arguments, view.keyLight);
    view.shadows = view.shadows || arguments.has("shadows");
    readWeather(arguments, view.weather);
}

View readView(const Arguments& arguments) {
    View view;
    view.size = readNumbers<int, 2>(arguments, "size", 1, largestPictureSide, 'x').value_or(view.size);
    if (const std::optional<std::string> problem = pictureSizeProblem(view.size)) {
        throw UsageError("--size: " + *problem);
    }
    view.eye = readNumbers<float, 3>(arguments, "eye", -far, far);
    view.target = readNumbers<float, 3>(arguments, "target", -far, far);
    readNumber(arguments, "fov", 0.01F, 179, view.fovDegrees);
    readNumber(arguments, "time", -far, far, view.timeSeconds);
    readNumber(arguments, "exposure", -32, 32, view.exposureStops);
    readLighting(arguments, view);
    view.fog = readFog(arguments);
    readChoice(arguments, "tonemap", toneMapNames, view.toneMap);
    readChoice(arguments, "background", backdropNames, view.backdrop);
    readChoice(arguments, "view", surfaceViewNames, view.surfaceView);
    return view;
}

std::vector<Path> readOutputs(const Arguments& arguments) {
    return screenshotFiles(arguments.output(".png"), arguments.count("turntable", mostTurntableFrames));
}

std::vector<OptionSpec> withEffectOptions(std::vector<OptionSpec> own) {
    const Bloom bloom;
    const AmbientOcclusion occlusion;
    own.insert(
        own.end(),
        {
            {"aa", "NAME", fmt::format("Anti-aliasing: {}", fmt::join(antiAliasingNames.all, ", "))},
            {"aa-steps", "N", fmt::format("How many frames --aa temporal averages ({})", Effects().temporalSteps)},
            {"rain", "N", "Falling drops, from 0 to 1. They wet nothing: see --wetness (0)"},
            {"rain-slant", "DEGREES", fmt::format("How far the wind tilts the rain ({})", Weather().slantDegrees)},
            {"rain-heading", "DEGREES", fmt::format("Where it blows, from +Z toward +X ({})", Weather().windDegrees)},
            {"lightning", "", "A bolt strikes at --time 1, 7, 13 and so on"},
            {"bloom", "", "Lets bright light glow"},
            {"bloom-strength", "SHARE", fmt::format("How much of the light is spread ({})", bloom.strength)},
            {"bloom-spread", "N", fmt::format("From 0, a tight halo, to 1, a veil ({})", bloom.spread)},
            {"ssao", "", "Dims the environment's light in creases"},
            {"ssao-radius", "N", fmt::format("How far it looks, in radii of the mesh ({})", occlusion.radius)},
            {"ssao-strength", "N", fmt::format("Above 1, it exaggerates ({})", occlusion.strength)},
            {"dof", "", "Blurs what is out of focus"},
            {"aperture", "N", fmt::format("The lens's diameter, in radii of the mesh ({})", DepthOfField().aperture)},
            {"focus", "DISTANCE", "From the eye (to what is in the picture's middle)"},
        });
    return own;
}

Effects readEffects(const Arguments& arguments, Effects effects) {
    readChoice(arguments, "aa", antiAliasingNames, effects.antiAliasing);
    if (const auto steps = readNumbers<int, 1>(arguments, "aa-steps", static_cast<int>(temporalStepsRange.lowest),
                                               static_cast<int>(temporalStepsRange.highest))) {
        if (effects.antiAliasing != AntiAliasing::Temporal) {
            throw UsageError("--aa-steps goes with --aa temporal");
        }
        effects.temporalSteps = steps->x;
    }
    if (arguments.has("bloom") || arguments.has("bloom-strength") || arguments.has("bloom-spread")) {
        Bloom& bloom = effects.bloom.emplace(effects.bloom.value_or(Bloom()));
        readInRange(arguments, "bloom-strength", shareRange, bloom.strength);
        readInRange(arguments, "bloom-spread", shareRange, bloom.spread);
    }
    if (arguments.has("ssao") || arguments.has("ssao-radius") || arguments.has("ssao-strength")) {
        AmbientOcclusion& occlusion = effects.occlusion.emplace(effects.occlusion.value_or(AmbientOcclusion()));
        readInRange(arguments, "ssao-radius", occlusionRadiusRange, occlusion.radius);
        readInRange(arguments, "ssao-strength", occlusionStrengthRange, occlusion.strength);
    }
    if (arguments.has("dof") || arguments.has("aperture") || arguments.has("focus")) {
        DepthOfField& lens = effects.depthOfField.emplace(effects.depthOfField.value_or(DepthOfField()));
        readInRange(arguments, "aperture", shareRange, lens.aperture);
        if (const auto focus = readNumbers<float, 1>(arguments, "focus", focusRange.lowest, focusRange.highest)) {
            lens.focusDistance = focus->x;
        }
    }
    return effects;
}

} // namespace nacre
