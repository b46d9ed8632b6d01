#include "core/shading/viewer_programs.h"

#include "core/stage/scene.h"

#include <fmt/format.h>

namespace nacre {
namespace {

std::map<std::string, ProgramSource> resolvePrograms(std::string_view defines) {
    std::map<std::string, ProgramSource> programs;
    for (const ToneMap toneMap : toneMapNames.values()) {
        programs[resolveProgramName(toneMap)] = {
            builtInStage("", {"post/screen"}),
            builtInStage(fmt::format("#define TONE_MAP toneMap_{}\n{}", toneMapNames[toneMap], defines),
                         {"lib/color", "post/tone_maps", "post/resolve"})};
    }
    return programs;
}

} // namespace

std::string builtInStage(const std::string& defines, const std::vector<std::string>& names) {
    std::vector<SourceFile> files;
    std::ranges::transform(names, std::back_inserter(files), builtInSource);
    return assembleStage(defines, files);
}

const std::map<std::string, ProgramSource>& viewerProgramSources() {
    static const auto sources = [] {
        const std::string screen = builtInStage("", {"post/screen"});
        std::map<std::string, ProgramSource> programs = resolvePrograms("");
        programs[backgroundProgramName] = {screen, builtInStage("", {"lib/frame", "lib/color", "lib/environment",
                                                                     "post/background_block", "post/background"})};
        programs[skyBackgroundProgramName] = {
            screen, builtInStage("", {"lib/frame", "lib/color", "lib/environment", "lib/hemi_octahedral",
                                      "post/background_block", "post/sky_background"})};
        return programs;
    }();
    return sources;
}

const std::map<std::string, ProgramSource>& esViewerProgramSources() {
    static const auto sources = resolvePrograms("#define AVERAGED\n");
    return sources;
}

} // namespace nacre
