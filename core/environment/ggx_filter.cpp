#include "core/environment/ggx_filter.h"

#include "core/environment/lobe_sum.h"

namespace nacre {
namespace {

/// The texels of a tile lie close together, so that one cut through the tree serves them all.
void filterTile(const LightTree& lights, float alpha, glm::ivec2 tile, Cube& cube) {
    const auto texelAt = [&](int index) {
        return tile * tileSide + glm::ivec2(index % tileSide, index / tileSide);
    };
    const glm::vec3 center = glm::normalize(texelPoint(tile, cube.width / tileSide));
    TileVectors normals{};
    float farthestCosine = 1;
    for (int index = 0; index < tileTexels; ++index) {
        const glm::vec3 normal = glm::normalize(texelPoint(texelAt(index), cube.width));
        farthestCosine = std::min(farthestCosine, glm::dot(normal, center));
        for (int axis = 0; axis < 3; ++axis) {
            normals[axis][index] = normal[axis];
        }
    }

    // A reflection turns twice as far as the half vector does.
    const LobePatch patch{center, std::acos(farthestCosine), 2 * alpha};
    const TileVectors means = meanUnderLobe(lights.cut(patch), normals, alpha);
    for (int index = 0; index < tileTexels; ++index) {
        const glm::ivec2 texel = texelAt(index);
        cube.row(texel.y)[texel.x] = {means[0][index], means[1][index], means[2][index]};
    }
}

} // namespace

Cube filterGgx(const LightTree& lights, float roughness, int size) {
    Cube cube(size, cubeFaces * size);
    const int tilesPerRow = size / tileSide;
    parallelFor(cube.texels.size() / tileTexels, [&](std::size_t tile) {
        filterTile(lights, roughness * roughness, glm::ivec2(tile % tilesPerRow, tile / tilesPerRow), cube);
    });
    return cube;
}

} // namespace nacre
