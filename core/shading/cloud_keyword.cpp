#include "core/shading/cloud_keyword.h"

#include "core/schema/definition_file.h"

namespace nacre {

Pipeline withCloudShadows(Pipeline pipeline, const SceneRequest& request) {
    static const Definition keyword = hiddenDefinition(DefinitionKind::Keyword, "sky/cloudShadows");
    const Clouds& clouds = request.sky.clouds;
    if (request.environment == skyEnvironment && clouds.coverage > 0 && clouds.shadowScale > 0) {
        pipeline.keywords.push_back(&keyword);
    }
    return pipeline;
}

} // namespace nacre
