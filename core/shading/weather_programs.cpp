#include "core/shading/weather_programs.h"

#include "core/base/diagnostic.h"
#include "core/compile/program_cache.h"
#include "core/stage/cloud_shadow.h"
#include "core/stage/lightning.h"
#include "core/stage/rain.h"

namespace nacre {

void addWeatherPrograms(Scene& scene, const View& view) {
    static ProgramCache cache;
    const auto add = [&](const char* name, const std::string& file) {
        const SourceFile color = builtInSource("lib/color");
        const ProgramSource source{assembleStage(takesCloudShadows(scene) ? "#define CLOUDS\n" : "",
                                                 {builtInSource("lib/frame"), color, builtInSource("lib/lamps"),
                                                  builtInSource("lib/cloud_shadow"), builtInSource("lib/environment"),
                                                  builtInSource(file + "_vertex")}),
                                   assembleStage("", {color, builtInSource(file)})};
        scene.viewerPrograms[name] = orThrow(cache.compile(source)).forTarget(Target::Gl33);
    };
    if (view.weather.rain > 0) {
        add(rainProgramName, "weather/rain");
    }
    if (view.weather.lightning) {
        add(lightningProgramName, "weather/bolt");
    }
}

} // namespace nacre
