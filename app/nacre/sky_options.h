// The flags that set the procedural sky, for every command that takes an environment.
#pragma once

#include "app/options/command_line.h"
#include "core/sky/sky_settings.h"
#include "core/stage/view.h"

namespace nacre {

std::vector<OptionSpec> withSkyOptions(std::vector<OptionSpec> own);

bool hasSkyOptions(const Arguments& arguments);

/// The environment of --env. Without that flag, the sky if any of its flags is given, and otherwise `fallback`.
std::string readEnvironment(const Arguments& arguments, const std::string& fallback);

/// Throws UsageError if the sky has flags but is none of the environments.
void requireSkyAmong(const Arguments& arguments, const std::vector<std::string>& environments);

/// Single flags win over the preset of --sky, and that over `settings`.
SkySettings readSky(const Arguments& arguments, SkySettings settings = {});

/// Gives the view the weather of that preset, where no flag says otherwise.
void readSkyWeather(const Arguments& arguments, View& view);

} // namespace nacre
