// The half of a variant that the game chooses for each draw.
#pragma once

#include "core/material/inputs.h"
#include "core/material/project_settings.h"

namespace nacre {

struct Pipeline {
    const Definition* pass = nullptr;
    std::vector<const Definition*> keywords;
};

Pipeline forwardPipeline(const Schema& schema);

/// With those of `keywords` that affect the pass.
Pipeline pipelineFor(const Definition& pass, const std::vector<std::string>& keywords, const Schema& schema);

/// For each of the project's passes, every combination of the keywords that affect it: none first and all last,
/// counting in binary.
std::vector<Pipeline> pipelinesOf(const ProjectSettings& settings, const Schema& schema);

/// Those, and after them the same for the pass that comes with a feature, whatever the project lists.
std::vector<Pipeline> allPipelinesOf(const ProjectSettings& settings, const Schema& schema);

/// Of all pipelines, the first so many serve a material with these features.
std::size_t countServing(const std::vector<Pipeline>& pipelines, const FeatureSet& features);

} // namespace nacre
