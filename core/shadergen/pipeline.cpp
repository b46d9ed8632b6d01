#include "core/shadergen/pipeline.h"

namespace nacre {

Pipeline forwardPipeline(const Schema& schema) {
    return {schema.find(DefinitionKind::Pass, "forward"), {}};
}

std::vector<Pipeline> pipelinesOf(const ProjectSettings& settings, const Schema& schema) {
    std::vector<Pipeline> pipelines;
    for (const std::string& passId : settings.passes) {
        const Definition* pass = schema.find(DefinitionKind::Pass, passId);
        const std::size_t first = pipelines.size();
        pipelines.push_back({pass, {}});
        for (const std::string& keywordId : settings.keywords) {
            const Definition* keyword = schema.find(DefinitionKind::Keyword, keywordId);
            if (std::ranges::none_of(keyword->steps, [&](const Step& step) { return pass->runs(step); })) {
                continue;
            }
            for (std::size_t index = first, end = pipelines.size(); index < end; ++index) {
                Pipeline withKeyword = pipelines[index];
                withKeyword.keywords.push_back(keyword);
                pipelines.push_back(std::move(withKeyword));
            }
        }
    }
    return pipelines;
}

} // namespace nacre
