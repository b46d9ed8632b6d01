#include "core/sky/cloud_noise.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <random>

namespace nacre {
namespace {

struct Octave {
    int cells; ///< Along a side.
    float weight;
};

/// Texels by X, then Y, then Z. Its sides are powers of two, and it repeats along each.
struct Tile {
    glm::ivec3 size;
    std::vector<float> texels;

    Tile(glm::ivec3 sides, float value)
        : size(sides), texels(static_cast<std::size_t>(size.x) * size.y * size.z, value) {}

    std::size_t indexOf(int x, int y, int z) const {
        return ((z & (size.z - 1)) * size.y + (y & (size.y - 1))) * size.x + (x & (size.x - 1));
    }
};

/// Lowers each texel within `reach` of the point to its squared distance, in units of that.
void pressIn(Tile& tile, glm::vec3 point, float reach) {
    const glm::ivec3 first(glm::ceil(point - reach));
    const glm::ivec3 last(glm::floor(point + reach));
    const bool isFlat = tile.size.z == 1;
    const float scale = 1 / (reach * reach);
    for (int z = isFlat ? 0 : first.z; z <= (isFlat ? 0 : last.z); ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const glm::vec3 offset = glm::vec3(x, y, z) - point;
                float& texel = tile.texels[tile.indexOf(x, y, z)];
                texel = std::min(texel, glm::dot(offset, offset) * scale);
            }
        }
    }
}

/// The squared distance to the nearest of one random point in each cell, up to 1 (Worley 1996).
Tile worley(glm::ivec3 size, int cells, std::mt19937& random) {
    // The standard's distributions differ from one library to the next, but its engines do not.
    const auto share = [&] {
        return static_cast<float>(random() >> 8U) * 0x1p-24F;
    };
    Tile tile(size, 1);
    const float cellSide = static_cast<float>(size.x) / static_cast<float>(cells);
    const int layers = std::min(cells, size.z);
    for (int cell = 0; cell < cells * cells * layers; ++cell) {
        const glm::vec3 corner(cell % cells, cell / cells % cells, cell / cells / cells);
        const glm::vec3 within{share(), share(), layers > 1 ? share() : 0};
        pressIn(tile, (corner + within) * cellSide, cellSide);
    }
    return tile;
}

/// The octaves' sum, stretched to fill a byte.
std::vector<std::int32_t> packedSum(glm::ivec3 size, std::initializer_list<Octave> octaves) {
    std::mt19937 random(size.x); // NOLINT(bugprone-random-generator-seed): the same clouds on every run.
    Tile sum(size, 0);
    for (const Octave& octave : octaves) {
        std::ranges::transform(sum.texels, worley(size, octave.cells, random).texels, sum.texels.begin(),
                               [&](float total, float value) { return total + octave.weight * value; });
    }
    const auto range = std::ranges::minmax(sum.texels);
    std::vector<std::uint32_t> bytes(sum.texels.size());
    std::ranges::transform(sum.texels, bytes.begin(), [&](float value) {
        return static_cast<std::uint32_t>((value - range.min) / (range.max - range.min) * 255.99F);
    });
    std::vector<std::int32_t> words;
    words.reserve(bytes.size());
    for (int z = 0; z < size.z; ++z) {
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const auto pairIn = [&](int row) {
                    return bytes[sum.indexOf(x, row, z)] | bytes[sum.indexOf(x + 1, row, z)] << 8U;
                };
                words.push_back(static_cast<std::int32_t>(pairIn(y) | pairIn(y + 1) << 16U));
            }
        }
    }
    return words;
}

} // namespace

const CloudNoise& cloudNoise() {
    static const CloudNoise noise{
        packedSum({CloudNoise::mapSide, CloudNoise::mapSide, 1}, {{4, -0.25F}, {9, -0.55F}, {19, -1}, {41, -0.45F}}),
        packedSum(glm::ivec3(CloudNoise::billowSide), {{4, 1}, {8, 0.55F}, {15, 0.33F}, {27, 0.17F}})};
    return noise;
}

} // namespace nacre
