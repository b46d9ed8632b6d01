#include "core/shading/effect_programs.h"

#include "core/base/diagnostic.h"
#include "core/compile/program_cache.h"
#include "core/shading/ground_program.h"
#include "core/shading/weather_programs.h"
#include "core/stage/effect_passes.h"

#include <algorithm>

namespace nacre {

void addEffectPrograms(Scene& scene, const View& view) {
    addGroundProgram(scene, view);
    addWeatherPrograms(scene, view);
    static ProgramCache cache;
    static const std::string screen = assembleStage("", {builtInSource("post/screen")});
    for (const EffectProgram& program : effectProgramsFor(view)) {
        std::vector<SourceFile> files;
        std::ranges::transform(program.files, std::back_inserter(files), builtInSource);
        scene.viewerPrograms[program.name()] =
            orThrow(cache.compile({screen, assembleStage(program.defines, files)})).forTarget(Target::Gl33);
    }
}

} // namespace nacre
