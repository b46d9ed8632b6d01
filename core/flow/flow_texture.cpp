#include "core/flow/flow_texture.h"

#include "core/texture/texel_encoding.h"
#include "core/texture/texture_builder.h"

#include <bit>

namespace nacre {
namespace {

constexpr float whiteByte = 255;

/// At most one rectangle for each tile of a level, so that changes far apart stay apart and near ones join.
class DirtyRectangles {
public:
    explicit DirtyRectangles(glm::ivec2 levelSize) : m_grid{levelSize} {}

    void add(const TexelRectangle& rectangle) {
        TexelRectangle& joined = m_byTile.try_emplace(m_grid.tileOf(rectangle.first), rectangle).first->second;
        joined = {glm::min(joined.first, rectangle.first), glm::max(joined.end, rectangle.end)};
    }

    /// The texels of the next level that read these. Along an odd side, a texel reads three.
    DirtyRectangles halved() const {
        DirtyRectangles half(glm::max(m_grid.size / 2, 1));
        for (const auto& [tile, rectangle] : m_byTile) {
            half.add({glm::max(rectangle.first - m_grid.size % 2, 0) / 2,
                      glm::min((rectangle.end + 1) / 2, half.m_grid.size)});
        }
        return half;
    }

    const std::map<int, TexelRectangle>& byTile() const { return m_byTile; }

private:
    TileGrid m_grid;
    std::map<int, TexelRectangle> m_byTile;
};

DirtyRectangles findChanges(const FlowMap& before, const FlowMap& after) {
    DirtyRectangles changes(after.size());
    for (int tile = 0; tile < after.grid().count(); ++tile) {
        if (before.tile(tile) == after.tile(tile)) {
            continue;
        }
        const TexelRectangle whole = after.grid().rectangleOf(tile);
        TexelRectangle changed{whole.end, whole.first};
        forEachTexel(whole, [&](glm::ivec2 texel) {
            if (before.at(texel).bytes() != after.at(texel).bytes()) {
                changed = {glm::min(changed.first, texel), glm::max(changed.end, texel + 1)};
            }
        });
        if (changed.size().x > 0) {
            changes.add(changed);
        }
    }
    return changes;
}

} // namespace

Blob buildFlowTexture(const FlowMap& map) {
    return buildTexture({map.size().x, map.size().y, 4, map.rgba()}, {.role = TextureRole::Vector});
}

FlowTexture::FlowTexture(FlowMap map) : m_map(std::move(map)) {
    const auto levels = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(sizeOf(0).x, sizeOf(0).y))));
    for (int source = 0; source + 1 < levels; ++source) {
        m_means.push_back(halve<glm::vec4>(sizeOf(source).x, sizeOf(source).y, [&](int y, std::span<glm::vec4> row) {
            for (int x = 0; x < std::ssize(row); ++x) {
                row[x] = meanAt(source, {x, y});
            }
        }));
    }
}

std::vector<TexturePatch> FlowTexture::catchUp(const FlowMap& map) {
    DirtyRectangles dirty = findChanges(m_map, map);
    std::vector<TexturePatch> patches;
    for (const auto& [tile, rectangle] : dirty.byTile()) {
        patches.push_back({0, rectangle, map.rgba(rectangle)});
    }
    m_map = map;
    for (int level = 1; level <= std::ssize(m_means); ++level) {
        dirty = dirty.halved();
        for (const auto& [tile, rectangle] : dirty.byTile()) {
            patches.push_back(refilter(level, rectangle));
        }
    }
    return patches;
}

glm::ivec2 FlowTexture::sizeOf(int level) const {
    return glm::max(m_map.size() >> level, 1);
}

glm::vec4 FlowTexture::meanAt(int level, glm::ivec2 texel) const {
    return level == 0 ? glm::vec4(m_map.at(texel).bytes()) / whiteByte : m_means[level - 1].row(texel.y)[texel.x];
}

TexturePatch FlowTexture::refilter(int level, const TexelRectangle& rectangle) {
    const glm::ivec2 sourceSize = sizeOf(level - 1);
    std::vector<glm::vec4> means;
    forEachTexel(rectangle, [&](glm::ivec2 texel) {
        const std::array<float, 3> across = halvingWeights(texel.x, sourceSize.x);
        const std::array<float, 3> down = halvingWeights(texel.y, sourceSize.y);
        glm::vec4 mean(0);
        for (int row = 0; row < 3 && down[row] > 0; ++row) {
            glm::vec4 rowMean(0);
            for (int column = 0; column < 3 && across[column] > 0; ++column) {
                rowMean += meanAt(level - 1, 2 * texel + glm::ivec2(column, row)) * across[column];
            }
            mean += rowMean * down[row];
        }
        m_means[level - 1].row(texel.y)[texel.x] = mean;
        means.push_back(mean);
    });
    TexturePatch patch{level, rectangle, Bytes(means.size() * sizeof(glm::u8vec4))};
    encodeTexels(TextureFormat::Rgba8, floatsOf(std::span(means)), patch.rgba);
    return patch;
}

} // namespace nacre
