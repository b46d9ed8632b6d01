#include "core/sky/sky_presets.h"

namespace nacre {

Outdoors outdoorsOf(SkyPreset preset) {
    static const std::array<Outdoors, skyPresetNames.all.size()> presets{{
        {{.hour = 12, .latitudeDegrees = 35, .haze = 0.25F, .northDegrees = -40}},
        {{.hour = 17.6F, .haze = 0.4F, .northDegrees = -15, .clouds = {.coverage = 0.15F, .seed = 21}}},
        {{.hour = 13, .haze = 0.35F, .clouds = {.coverage = 1, .type = 0.1F, .seed = 1}}, 0.3F},
        // Its bright gaps lie behind the camera, where they light the model, and its darkest cloud ahead.
        {{.hour = 16,
          .haze = 0.3F,
          .northDegrees = 55,
          .clouds = {.coverage = 0.9F, .type = 1, .windSpeed = 30, .seed = 15}},
         1,
         0.8F},
        {{.hour = 22, .haze = 0.1F, .clouds = {.coverage = 0.12F, .type = 0.45F}}},
    }};
    return presets[static_cast<std::size_t>(preset)];
}

} // namespace nacre
