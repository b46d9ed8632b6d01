// The game's half of the choice of a program. The other half is a material's switches.
#pragma once

#include <nacre/shading.h>

namespace nacre {

/// As nacre.json and the commands spell it.
std::string targetName(Target target);

struct PipelineRequest {
    Target target = Target::Gl33;
    std::string pass = "forward";
    std::vector<std::string> keywords; ///< One that does not affect the pass is ignored.
    std::string quality = "full";      ///< Or one of the project's tiers.
};

/// A request as numbers, from Pack::pipeline. It serves every material of that pack, and of any other pack with the
/// same passes, keywords and tiers. Elsewhere it is refused.
struct PipelineKey {
    std::uint64_t numbering = 0; ///< A hash of the passes, keywords and tiers.
    std::uint32_t pipeline = 0;
    std::uint32_t quality = 0;
    Target target = Target::Gl33;
};

/// One of a pack's programs. Materials that differ only in their values and images share it.
struct ProgramHandle {
    std::uint32_t number = 0; ///< From 0 with no gaps, so it can index the game's own table of programs.
    Target target = Target::Gl33;
};

} // namespace nacre
