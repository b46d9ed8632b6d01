#include "core/shading/effect_programs.h"

#include "core/base/diagnostic.h"
#include "core/compile/program_cache.h"
#include "core/shading/viewer_programs.h"
#include "core/stage/cloud_shadow.h"
#include "core/stage/draw_order.h"
#include "core/stage/effect_passes.h"
#include "core/stage/ground.h"
#include "core/stage/lightning.h"
#include "core/stage/rain.h"

namespace nacre {
namespace {

std::string cloudDefine(const Scene& scene) {
    return takesCloudShadows(scene) ? "#define CLOUDS\n" : "";
}

ProgramSource groundSource(const Scene& scene) {
    return {builtInStage("", {"lib/frame", "post/ground_vertex"}),
            builtInStage(
                (hasShadowPass(scene) ? "#define SHADOWS\n" : "") + cloudDefine(scene),
                {"lib/frame", "lib/lamps", "lib/environment", "lib/shadow_map", "lib/cloud_shadow", "post/ground"})};
}

ProgramSource weatherSource(const Scene& scene, const std::string& file) {
    return {builtInStage(cloudDefine(scene), {"lib/frame", "lib/color", "lib/lamps", "lib/cloud_shadow",
                                              "lib/environment", file + "_vertex"}),
            builtInStage("", {"lib/color", file})};
}

} // namespace

void addEffectPrograms(Scene& scene, const View& view) {
    static ProgramCache cache;
    const auto add = [&](const std::string& name, const ProgramSource& source) {
        scene.viewerPrograms[name] = orThrow(cache.compile(source)).forTarget(Target::Gl33);
    };
    if (view.ground) {
        add(groundProgramName(scene), groundSource(scene));
    }
    if (view.weather.rain > 0) {
        add(rainProgramName, weatherSource(scene, "weather/rain"));
    }
    if (view.weather.lightning) {
        add(lightningProgramName, weatherSource(scene, "weather/bolt"));
    }
    static const std::string screen = builtInStage("", {"post/screen"});
    for (const EffectProgram& program : effectProgramsFor(view)) {
        add(program.name(), {screen, builtInStage(program.defines, program.files)});
    }
}

} // namespace nacre
