// Looking the panorama up from each cube texel is smooth, but may count a single source texel twice or miss it.
// Pouring source texels into the cube keeps their energy, but is grainy. So what is far brighter than the mean is
// poured, and the rest is looked up.
#include "core/environment/mirror_cube.h"

namespace nacre {
namespace {

constexpr float sunOverMean = 128;

struct SunTexel {
    glm::ivec2 place;
    glm::vec3 power;
};

float meanBrightness(const Panorama& panorama) {
    double power = 0;
    for (int y = 0; y < panorama.height; ++y) {
        float rowSum = 0;
        for (const glm::vec3& texel : panorama.row(y)) {
            rowSum += brightestChannel(texel);
        }
        power += rowSum * rowSolidAngle(y, panorama.width, panorama.height);
    }
    return static_cast<float>(power / (4 * pi));
}

/// What clipping the panorama would cut off.
std::vector<SunTexel> findSuns(const Panorama& panorama, float ceiling) {
    std::vector<SunTexel> suns;
    for (int y = 0; y < panorama.height; ++y) {
        const float solidAngle = rowSolidAngle(y, panorama.width, panorama.height);
        const std::span row = panorama.row(y);
        for (int x = 0; x < panorama.width; ++x) {
            if (brightestChannel(row[x]) > ceiling) {
                suns.push_back({{x, y}, (row[x] - glm::min(row[x], ceiling)) * solidAngle});
            }
        }
    }
    return suns;
}

void pour(const SunTexel& sun, const Panorama& panorama, Cube& cube) {
    constexpr int dropsPerSide = 12;
    const glm::vec2 panoramaSize(panorama.width, panorama.height);
    const PanoramaDirections drops(glm::vec2(sun.place) / panoramaSize, 1.0F / panoramaSize, glm::ivec2(dropsPerSide));
    for (int y = 0; y < dropsPerSide; ++y) {
        for (int x = 0; x < dropsPerSide; ++x) {
            const glm::ivec2 texel = texelAlong(drops.at(x, y), cube.width);
            cube.row(texel.y)[texel.x] +=
                sun.power / (dropsPerSide * dropsPerSide * texelSolidAngle(texel, cube.width));
        }
    }
}

/// The panorama's uv for the same place on all six faces. The four sides differ by quarter turns, and the bottom
/// mirrors the top.
std::array<glm::vec2, cubeFaces> panoramaPlaces(glm::vec2 place) {
    const float sideU = 0.5F - std::atan(place.x) / (2 * pi);
    const float sideV = 0.5F + std::atan(place.y / std::sqrt(1 + place.x * place.x)) / pi;
    const float topU = 0.5F + std::atan2(place.y, place.x) / (2 * pi);
    const float topV = std::atan(glm::length(place)) / pi;
    return {{{sideU, sideV},
             {sideU < 0.5F ? sideU + 0.5F : sideU - 0.5F, sideV},
             {topU, topV},
             {1 - topU, 1 - topV},
             {sideU + 0.25F, sideV},
             {sideU - 0.25F, sideV}}};
}

Cube lookUp(const Panorama& panorama, int size, float ceiling) {
    const int samplesPerSide = (panorama.width + 4 * size - 1) / (4 * size);
    const int fineSize = size * samplesPerSide;
    const float weight = 1 / static_cast<float>(samplesPerSide * samplesPerSide);
    Cube cube(size, cubeFaces * size);
    parallelFor(size, [&](std::size_t index) {
        const auto y = static_cast<int>(index);
        for (int fineY = y * samplesPerSide; fineY < (y + 1) * samplesPerSide; ++fineY) {
            for (int fineX = 0; fineX < fineSize; ++fineX) {
                const auto places = panoramaPlaces(facePlace({fineX, fineY}, fineSize));
                const int x = fineX / samplesPerSide;
                for (int face = 0; face < cubeFaces; ++face) {
                    cube.row(face * size + y)[x] += weight * samplePanorama(panorama, places[face], ceiling);
                }
            }
        }
    });
    return cube;
}

} // namespace

Cube mirrorCube(const Panorama& panorama, int size) {
    const float ceiling = sunOverMean * meanBrightness(panorama);
    Cube cube = lookUp(panorama, size, ceiling);
    for (const SunTexel& sun : findSuns(panorama, ceiling)) {
        pour(sun, panorama, cube);
    }
    return cube;
}

} // namespace nacre
