#include "core/shading/viewer_programs.h"

#include "core/stage/scene.h"

#include <fmt/format.h>

namespace nacre {
namespace {

std::string stageOf(const std::string& defines, std::initializer_list<std::string_view> names) {
    std::vector<SourceFile> files;
    std::ranges::transform(names, std::back_inserter(files), builtInSource);
    return assembleStage(defines, files);
}

} // namespace

const std::map<std::string, ProgramSource>& viewerProgramSources() {
    static const auto sources = [] {
        const std::string screen = stageOf("", {"post/screen"});
        std::map<std::string, ProgramSource> programs;
        programs[backgroundProgramName] = {
            screen, stageOf("", {"lib/frame", "lib/color", "lib/environment", "post/background"})};
        for (const ToneMap toneMap : toneMapNames.values()) {
            programs[resolveProgramName(toneMap)] = {
                screen, stageOf(fmt::format("#define TONE_MAP toneMap_{}\n", toneMapNames[toneMap]),
                                {"lib/color", "post/tone_maps", "post/resolve"})};
        }
        return programs;
    }();
    return sources;
}

} // namespace nacre
