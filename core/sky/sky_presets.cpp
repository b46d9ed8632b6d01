#include "core/sky/sky_presets.h"

namespace nacre {

Outdoors outdoorsOf(SkyPreset preset) {
    static const std::array<Outdoors, skyPresetNames.all.size()> presets{{
        {{.hour = 12, .latitudeDegrees = 35, .haze = 0.1F, .northDegrees = -40}},
        {{.hour = 17.55F, .haze = 0.45F, .northDegrees = -25, .clouds = {.coverage = 0.2F}}},
        {{.hour = 13, .haze = 0.5F, .clouds = {.coverage = 1, .type = 0.1F}}, 0.3F},
        {{.hour = 16, .haze = 0.5F, .clouds = {.coverage = 0.95F, .type = 1, .windSpeed = 30}}, 1, 0.8F},
        {{.hour = 22, .haze = 0.1F}},
    }};
    return presets[static_cast<std::size_t>(preset)];
}

} // namespace nacre
