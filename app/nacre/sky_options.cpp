#include "app/nacre/sky_options.h"

#include "app/options/view_options.h"
#include "core/setups/sky_numbers.h"
#include "core/sky/sky_presets.h"

namespace nacre {
namespace {

std::optional<Outdoors> readPreset(const Arguments& arguments) {
    if (!arguments.has("sky")) {
        return std::nullopt;
    }
    return outdoorsOf(optionValue("sky", arguments.text("sky"), skyPresetNames));
}

} // namespace

std::vector<OptionSpec> withSkyOptions(std::vector<OptionSpec> own) {
    own.push_back({"sky", "PRESET", fmt::format("{}", fmt::join(skyPresetNames.all, ", "))});
    std::ranges::transform(skyNumbers(), std::back_inserter(own), [](const SkyNumber& number) {
        return OptionSpec{number.name, "N", fmt::format("{} ({})", number.help, number.of({}))};
    });
    return own;
}

bool hasSkyOptions(const Arguments& arguments) {
    return std::ranges::any_of(withSkyOptions({}),
                               [&](const OptionSpec& option) { return arguments.has(option.name); });
}

std::string readEnvironment(const Arguments& arguments, const std::string& fallback) {
    std::string environment = arguments.text("env", hasSkyOptions(arguments) ? skyEnvironment : fallback);
    requireSkyAmong(arguments, {environment});
    return environment;
}

void requireSkyAmong(const Arguments& arguments, const std::vector<std::string>& environments) {
    for (const OptionSpec& option : withSkyOptions({})) {
        if (arguments.has(option.name) && std::ranges::count(environments, skyEnvironment) == 0) {
            throw UsageError(fmt::format("--{} goes with the environment \"{}\"", option.name, skyEnvironment));
        }
    }
}

SkySettings readSky(const Arguments& arguments, SkySettings settings) {
    if (const std::optional<Outdoors> preset = readPreset(arguments)) {
        settings = preset->sky;
    }
    for (const SkyNumber& number : skyNumbers()) {
        float value = number.of(settings);
        readNumber(arguments, number.name, static_cast<float>(number.limits.lowest),
                   static_cast<float>(number.limits.highest), value);
        number.set(settings, value);
    }
    return settings;
}

void readSkyWeather(const Arguments& arguments, View& view) {
    if (const std::optional<Outdoors> preset = readPreset(arguments)) {
        preset->applyTo(view.weather);
        readLighting(arguments, view);
    }
}

} // namespace nacre
