// Keeps a texture on the GPU in step with a flow map that is being painted, by uploading only what changed.
#pragma once

#include "core/flow/flow_map.h"
#include "core/texture/raster.h"

namespace nacre {

/// New texels for a part of one mip level.
struct TexturePatch {
    int level = 0;
    TexelRectangle rectangle;
    Bytes rgba;
};

/// Maps that stand in for the blobs with these hashes. A hash keeps to maps of one size.
using LiveTextures = std::map<std::uint64_t, FlowMap>;

/// The KTX2 texture that the map's PNG would give.
Blob buildFlowTexture(const FlowMap& map);

/// Remembers what a texture holds.
class FlowTexture {
public:
    /// For a texture that holds `buildFlowTexture(map)`.
    explicit FlowTexture(FlowMap map);

    /// What turns the texture into that of `map`, which has the same size and may be any number of edits away.
    std::vector<TexturePatch> catchUp(const FlowMap& map);

private:
    glm::ivec2 sizeOf(int level) const;
    glm::vec4 meanAt(int level, glm::ivec2 texel) const;
    TexturePatch refilter(int level, const TexelRectangle& rectangle);

    FlowMap m_map;
    std::vector<Raster<glm::vec4>> m_means; ///< From level 1 on, before rounding.
};

} // namespace nacre
