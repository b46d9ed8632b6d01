// What a project's nacre.json says.
#pragma once

#include "core/schema/schema.h"

namespace nacre {

inline constexpr std::string_view settingsFileName = "nacre.json";
inline constexpr Names<Target, 5> targetNames{{"gl33", "vulkan", "gles30", "hlsl", "metal"}};

struct ProjectSettings {
    std::vector<Target> targets{Target::Gl33, Target::Vulkan};
    std::vector<std::string> passes{"forward", "depth", "shadow"};
    std::vector<std::string> keywords;
    int programBudget = 20'000;
    int samplerBudget = 16; ///< In one program, the lighting's included.
};

/// A setting that cannot be used keeps its default, with an entry in `problems`.
ProjectSettings loadProjectSettings(const Path& file, const Schema& schema, Diagnostics& problems);

} // namespace nacre
