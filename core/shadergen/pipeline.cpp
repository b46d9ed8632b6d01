#include "core/shadergen/pipeline.h"

namespace nacre {
namespace {

void appendCombinations(const Pipeline& whole, std::vector<Pipeline>& pipelines) {
    const std::size_t first = pipelines.size();
    pipelines.push_back({whole.pass, {}});
    for (const Definition* keyword : whole.keywords) {
        for (std::size_t index = first, end = pipelines.size(); index < end; ++index) {
            Pipeline withKeyword = pipelines[index];
            withKeyword.keywords.push_back(keyword);
            pipelines.push_back(std::move(withKeyword));
        }
    }
}

} // namespace

Pipeline forwardPipeline(const Schema& schema) {
    return {schema.find(DefinitionKind::Pass, "forward"), {}};
}

Pipeline pipelineFor(const Definition& pass, const std::vector<std::string>& keywords, const Schema& schema) {
    Pipeline pipeline{&pass, {}};
    for (const std::string& id : keywords) {
        const Definition* keyword = schema.find(DefinitionKind::Keyword, id);
        if (std::ranges::any_of(keyword->steps, [&](const Step& step) { return pass.runs(step); })) {
            pipeline.keywords.push_back(keyword);
        }
    }
    return pipeline;
}

std::vector<Pipeline> pipelinesOf(const ProjectSettings& settings, const Schema& schema) {
    std::vector<Pipeline> pipelines;
    for (const std::string& id : settings.passes) {
        if (const Definition& pass = *schema.find(DefinitionKind::Pass, id); pass.requiredFeatures.empty()) {
            appendCombinations(pipelineFor(pass, settings.keywords, schema), pipelines);
        }
    }
    return pipelines;
}

std::vector<Pipeline> allPipelinesOf(const ProjectSettings& settings, const Schema& schema) {
    std::vector<Pipeline> pipelines = pipelinesOf(settings, schema);
    for (const Definition& pass : schema.all(DefinitionKind::Pass)) {
        if (!pass.requiredFeatures.empty()) {
            appendCombinations(pipelineFor(pass, settings.keywords, schema), pipelines);
        }
    }
    return pipelines;
}

std::size_t countServing(const std::vector<Pipeline>& pipelines, const FeatureSet& features) {
    return std::ranges::count_if(pipelines, [&](const Pipeline& pipeline) {
        return std::ranges::all_of(pipeline.pass->requiredFeatures,
                                   [&](const std::string& id) { return features.contains(id); });
    });
}

} // namespace nacre
