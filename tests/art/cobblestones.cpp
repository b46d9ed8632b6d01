// paint-cobblestones FOLDER: the height, normal and colour maps of the cobblestones example. All of them tile.
#include "tests/support/fixtures.h"

#include <glm/glm.hpp>
#include <glm/gtc/noise.hpp>

#include <random>

namespace {

constexpr int sideTexels = 512;
constexpr int stonesAcross = 6;
constexpr double depthInUv = 0.06; ///< The depth in cobblestones.nmat, times its tiling.

struct Stone {
    glm::dvec2 center; ///< In cells.
    glm::dvec2 tilt;
    double top = 1;
    glm::dvec3 color; ///< In sRGB.
};

struct Ground {
    double height = 0;
    glm::dvec3 color;
};

/// Around 0, in layers that each have twice the frequency of the last.
double noise(glm::dvec2 uv, double frequency, int layers) {
    const double layer = glm::perlin(uv * frequency, glm::dvec2(frequency));
    return layers == 1 ? layer : layer + 0.55 * noise(uv + 0.37, 2 * frequency, layers - 1);
}

Stone stoneIn(glm::ivec2 cell) {
    constexpr std::array<glm::dvec3, 6> palette{{{0.55, 0.54, 0.53},
                                                 {0.42, 0.45, 0.5},
                                                 {0.66, 0.58, 0.47},
                                                 {0.57, 0.44, 0.38},
                                                 {0.36, 0.37, 0.39},
                                                 {0.63, 0.61, 0.56}}};
    const glm::ivec2 wrapped = (cell + stonesAcross) % stonesAcross;
    std::seed_seq seed{wrapped.x, wrapped.y};
    std::minstd_rand random(seed);
    const auto within = [&](double reach) {
        return reach * (2.0 * static_cast<double>(random()) / std::minstd_rand::max() - 1);
    };
    const glm::dvec2 middleOfCell(cell.x + 0.5 * (wrapped.y % 2), cell.y);
    return {middleOfCell + glm::dvec2{within(0.3), within(0.24)},
            {within(0.16), within(0.16)},
            0.84 + within(0.1),
            palette.at(random() % palette.size()) * (1 + within(0.08))};
}

/// The stones whose cells lie around `place`, the nearest first.
std::vector<Stone> stonesAround(glm::dvec2 place) {
    const glm::ivec2 cell = glm::round(place);
    std::vector<Stone> stones;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -2; x <= 1; ++x) {
            stones.push_back(stoneIn(cell + glm::ivec2(x, y)));
        }
    }
    std::ranges::sort(stones, {}, [&](const Stone& stone) { return glm::distance(stone.center, place); });
    return stones;
}

/// To the border of the first stone's Voronoi cell. A soft minimum rounds the corners.
double distanceToJoint(glm::dvec2 place, std::span<const Stone> stones) {
    constexpr double sharpness = 13;
    const glm::dvec2 own = stones.front().center;
    double sum = 0;
    for (const Stone& other : stones.subspan(1)) {
        sum += std::exp(-sharpness * glm::dot((own + other.center) / 2.0 - place, glm::normalize(other.center - own)));
    }
    return -std::log(sum) / sharpness;
}

Ground earthAt(glm::dvec2 uv) {
    const glm::dvec3 soil(0.27, 0.23, 0.18);
    const glm::dvec3 moss(0.3, 0.39, 0.13);
    const double grit = noise(uv, 64, 2);
    const double growth = glm::smoothstep(-0.1, 0.3, noise(uv + 0.2, 3, 4));
    return {0.14 + 0.2 * growth + 0.07 * grit, glm::mix(soil, moss, growth) * (1 + 0.5 * grit)};
}

Ground groundAt(glm::dvec2 uv) {
    constexpr double halfJointCells = 0.012;
    constexpr double shoulderCells = 0.3;
    const glm::dvec2 warp(noise(uv, 7, 2), noise(uv + 0.5, 7, 2));
    const glm::dvec2 place = uv * double{stonesAcross} + 0.08 * warp;
    const std::vector<Stone> stones = stonesAround(place);
    const Stone& stone = stones.front();
    const double inward = std::clamp((distanceToJoint(place, stones) - halfJointCells) / shoulderCells, 0.0, 1.0);
    const double dome = std::pow(1 - std::pow(1 - inward, 2.5), 0.6);
    const double height = dome * (stone.top + glm::dot(stone.tilt, place - stone.center) + 0.04 * noise(uv, 18, 4));
    const glm::dvec3 mottled = stone.color * (1 + 0.16 * noise(uv + stone.top, 14, 4));

    const Ground earth = earthAt(uv);
    const double bareness = glm::smoothstep(-0.02, 0.22, height - earth.height);
    return {std::max(height, earth.height), glm::mix(earth.color, mottled, bareness)};
}

QRgb toRgb(glm::dvec3 color) {
    return QColor::fromRgbF(static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b))
        .rgb();
}

} // namespace

int main(int argumentCount, char** arguments) {
    if (argumentCount != 2) {
        std::fputs("usage: paint-cobblestones FOLDER\n", stderr);
        return 2;
    }
    std::vector<Ground> texels(std::size_t{sideTexels} * sideTexels);
    for (int index = 0; Ground& texel : texels) {
        const auto [y, x] = std::div(index++, sideTexels);
        texel = groundAt((glm::dvec2(x, y) + 0.5) / double{sideTexels});
    }
    const auto at = [&](int x, int y) {
        return texels[(y + sideTexels) % sideTexels * sideTexels + (x + sideTexels) % sideTexels];
    };
    const auto normalAt = [&](int x, int y) {
        const glm::dvec2 fall(at(x - 1, y).height - at(x + 1, y).height, at(x, y + 1).height - at(x, y - 1).height);
        return glm::normalize(glm::dvec3(fall * depthInUv, 2.0 / sideTexels));
    };
    const auto save = [&](const char* name, QImage::Format format, const std::function<glm::dvec3(int, int)>& value) {
        const QImage image =
            nacre::test::paint(sideTexels, sideTexels, [&](int x, int y) { return toRgb(value(x, y)); });
        return image.convertToFormat(format).save(QString::fromLocal8Bit(arguments[1]) + "/cobblestones-" + name);
    };
    const bool saved =
        save("height.png", QImage::Format_Grayscale8, [&](int x, int y) { return glm::dvec3(at(x, y).height); }) &&
        save("normal.png", QImage::Format_RGB32, [&](int x, int y) { return normalAt(x, y) * 0.5 + 0.5; }) &&
        save("color.png", QImage::Format_RGB32, [&](int x, int y) { return at(x, y).color; });
    if (!saved) {
        std::fputs("the folder cannot be written\n", stderr);
    }
    return saved ? 0 : 1;
}
