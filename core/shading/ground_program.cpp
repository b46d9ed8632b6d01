#include "core/shading/ground_program.h"

#include "core/base/diagnostic.h"
#include "core/compile/program_cache.h"
#include "core/stage/cloud_shadow.h"
#include "core/stage/draw_order.h"
#include "core/stage/ground.h"

namespace nacre {

void addGroundProgram(Scene& scene, const View& view) {
    if (!view.ground) {
        return;
    }
    static ProgramCache cache;
    const SourceFile frame = builtInSource("lib/frame");
    const std::string defines = std::string(hasShadowPass(scene) ? "#define SHADOWS\n" : "") +
                                (takesCloudShadows(scene) ? "#define CLOUDS\n" : "");
    const ProgramSource source{
        assembleStage("", {frame, builtInSource("post/ground_vertex")}),
        assembleStage(defines, {frame, builtInSource("lib/lamps"), builtInSource("lib/environment"),
                                builtInSource("lib/shadow_map"), builtInSource("lib/cloud_shadow"),
                                builtInSource("post/ground")})};
    scene.viewerPrograms[groundProgramName(scene)] = orThrow(cache.compile(source)).forTarget(Target::Gl33);
}

} // namespace nacre
