#include "core/environment/light_tree.h"

#include "core/environment/cube.h"

#include <cstdint>

namespace nacre {
namespace {

constexpr int rootSize = 8;

/// Root cells are too large to follow the horizon, so they serve only lobes narrower than this, in radians, which put
/// next to no weight there.
constexpr float widestLobeForRoots = 0.2F;

/// The side of a mean cell, in radians, times the cells along a face: sqrt(4 pi / 6).
constexpr float faceAngle = 1.447F;

/// The most that a cell's side may be of its distance from the lobe's peak. The error goes with its square.
constexpr float openingRatio = 0.22F;

/// Above and below any cosine.
constexpr float neverOpened = 2;
constexpr float alwaysOpened = -2;

constexpr std::size_t usualCutSize = 4096;

/// Gives black texels some weight in a cell's direction.
constexpr float faintestRadiance = 1e-12F;

float weightOf(const Light& light) {
    return light.power.r + light.power.g + light.power.b + faintestRadiance * light.solidAngle;
}

/// Leaves a weighted sum in `sum.direction`, for `finish` to normalise.
void add(Light& sum, const Light& part) {
    sum.direction += part.direction * weightOf(part);
    sum.solidAngle += part.solidAngle;
    sum.power += part.power;
}

void finish(Light& sum) {
    if (sum.solidAngle > 0) {
        sum.direction = glm::normalize(sum.direction / weightOf(sum));
    }
}

Raster<Light> makeLeaves(const Panorama& panorama, int size) {
    Raster<Light> leaves(size, cubeFaces * size);
    const PanoramaDirections directions(panorama.width, panorama.height);
    for (int y = 0; y < panorama.height; ++y) {
        const float solidAngle = rowSolidAngle(y, panorama.width, panorama.height);
        const std::span row = panorama.row(y);
        for (int x = 0; x < panorama.width; ++x) {
            const glm::vec3 direction = directions.at(x, y);
            const glm::ivec2 cell = texelAlong(direction, size);
            add(leaves.row(cell.y)[cell.x], {direction, solidAngle, row[x] * solidAngle});
        }
    }
    parallelFor(leaves.height, [&](std::size_t y) { std::ranges::for_each(leaves.row(static_cast<int>(y)), finish); });
    return leaves;
}

constexpr std::array<glm::ivec2, 4> childOffsets{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

Raster<Light> makeParents(const Raster<Light>& children) {
    Raster<Light> parents(children.width / 2, children.height / 2);
    parallelFor(parents.height, [&](std::size_t index) {
        const auto y = static_cast<int>(index);
        for (int x = 0; x < parents.width; ++x) {
            Light& parent = parents.row(y)[x];
            for (const glm::ivec2 offset : childOffsets) {
                add(parent, children.row(2 * y + offset.y)[2 * x + offset.x]);
            }
            finish(parent);
        }
    });
    return parents;
}

/// Cells of a cube of this size are too large when the cosine from the patch's centre to them is above the result.
float openingCosine(const LobePatch& patch, int size) {
    const float reach = faceAngle / static_cast<float>(size) / openingRatio;
    if (size == rootSize && patch.lobeWidth > widestLobeForRoots) {
        return alwaysOpened;
    }
    if (reach <= patch.lobeWidth) {
        return neverOpened;
    }
    return std::cos(patch.radius + std::sqrt(reach * reach - patch.lobeWidth * patch.lobeWidth));
}

} // namespace

LightTree::LightTree(const Panorama& panorama, int leafSize) {
    m_levels.push_back(makeLeaves(panorama, leafSize));
    while (m_levels.back().width > rootSize) {
        m_levels.push_back(makeParents(m_levels.back()));
    }
    std::ranges::reverse(m_levels);
}

std::vector<const Light*> LightTree::cut(const LobePatch& patch) const {
    // Cells are visited in squares of four, known by the index of their first. Each opened cell gives one.
    std::vector<std::uint32_t> quads;
    for (int y = 0; y < cubeFaces * rootSize; y += 2) {
        for (int x = 0; x < rootSize; x += 2) {
            quads.push_back(y * rootSize + x);
        }
    }
    const glm::vec3 center = patch.center;
    const float horizonCosine = -std::sin(patch.radius);
    std::vector<std::uint32_t> opened;
    std::vector<const Light*> lights;
    lights.reserve(usualCutSize);
    for (const Raster<Light>& level : m_levels) {
        const float opening = &level == &m_levels.back() ? neverOpened : openingCosine(patch, level.width);
        // Every cell is written to both lists, and counted where it belongs: branches here could not be predicted.
        std::size_t lightCount = lights.size();
        std::size_t openedCount = 0;
        lights.resize(lightCount + childOffsets.size() * quads.size());
        opened.resize(childOffsets.size() * quads.size());
        const std::span cells(level.texels);
        const auto width = static_cast<std::uint32_t>(level.width);
        for (const std::uint32_t first : quads) {
            for (const std::uint32_t cell : {first, first + 1, first + width, first + width + 1}) {
                const Light& light = cells[cell];
                const float cosine = glm::dot(light.direction, center);
                const auto opens = static_cast<std::size_t>(cosine > opening);
                const auto isSeen = static_cast<std::size_t>(cosine > horizonCosine);
                opened[openedCount] = 4 * cell - 2 * (cell & (width - 1));
                openedCount += opens;
                lights[lightCount] = &light;
                lightCount += (1 - opens) * isSeen * static_cast<std::size_t>(light.solidAngle > 0);
            }
        }
        lights.resize(lightCount);
        opened.resize(openedCount);
        std::swap(quads, opened);
    }
    return lights;
}

} // namespace nacre
