// The half of a variant that the game chooses for each draw.
#pragma once

#include "core/material/project_settings.h"

namespace nacre {

struct Pipeline {
    const Definition* pass = nullptr;
    std::vector<const Definition*> keywords;
};

Pipeline forwardPipeline(const Schema& schema);

/// For each of the project's passes, every combination of the keywords that affect it: none first and all last,
/// counting in binary.
std::vector<Pipeline> pipelinesOf(const ProjectSettings& settings, const Schema& schema);

} // namespace nacre
