#include "core/flow/flow_file.h"

#include "core/base/paths.h"
#include "core/stage/picture.h"
#include "core/texture/image.h"

#include <glm/gtc/packing.hpp>

namespace nacre {

FlowMap loadFlowMap(const Path& file) {
    const Image image = loadImage(file);
    const glm::ivec2 size(image.width, image.height);
    std::vector<glm::u8vec4> texels;
    texels.reserve(static_cast<std::size_t>(size.x) * size.y);
    forEachTexel({{0, 0}, size},
                 [&](glm::ivec2 texel) { texels.push_back(glm::packUnorm<std::uint8_t>(image.at(texel.x, texel.y))); });
    return {size, bytesOf(texels)};
}

void saveFlowMap(const FlowMap& map, const Path& file) {
    savePng({map.size(), map.rgba()}, file);
}

bool canPaintInPlace(const Path& file, const Path& projectFolder) {
    return leadsInto(file, projectFolder) && lowerCaseExtension(file) == ".png" &&
           inspectImage(file).bitsPerChannel == 8;
}

} // namespace nacre
