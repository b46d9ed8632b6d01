#include "core/shading/cloud_keyword.h"

#include "core/schema/definition_file.h"
#include "core/schema/resources.h"

namespace nacre {

Pipeline withCloudShadows(Pipeline pipeline, const SceneRequest& request) {
    static const Definition keyword = [] {
        const std::string file = "shaders/sky/cloudShadows.json";
        Definition definition = parseDefinition(DefinitionKind::Keyword, file, readResource(file));
        definition.source = builtInSource("sky/cloudShadows");
        return definition;
    }();
    const Clouds& clouds = request.sky.clouds;
    if (request.environment == skyEnvironment && clouds.coverage > 0 && clouds.shadowScale > 0) {
        pipeline.keywords.push_back(&keyword);
    }
    return pipeline;
}

} // namespace nacre
