// Looking the panorama up from each cube texel is smooth, but may count a single source texel twice or miss it.
// Pouring source texels into the cube keeps their energy, but is grainy. So what is far brighter than the mean is
// poured, and the rest is looked up.
#include "core/environment/mirror_cube.h"

#include "core/base/luminance.h"
#include "core/environment/look_up.h"

#include <numeric>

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
            rowSum += largestOf(texel);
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
            if (largestOf(row[x]) > ceiling) {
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

/// The panorama's uv along row `y` of all six faces, one face after another. The four sides differ by quarter turns,
/// and the bottom mirrors the top.
void findPlaces(int y, int size, std::span<glm::vec2> places) {
    std::vector<glm::vec4> angles(size);
    for (int x = 0; x < size; ++x) {
        const glm::vec2 place = facePlace({x, y}, size);
        angles[x] = {place.x, place.y / std::sqrt(1 + place.x * place.x), place.x / place.y, glm::length(place)};
    }
    takeArcTangents(floatsOf(std::span(angles)));
    const float middleOfTopU = y < size / 2 ? 0.25F : 0.75F;
    for (int x = 0; x < size; ++x) {
        const glm::vec4 halfTurns = angles[x] / pi;
        const glm::vec2 side(0.5F - halfTurns[0] / 2, 0.5F + halfTurns[1]);
        const glm::vec2 top(middleOfTopU - halfTurns[2] / 2, halfTurns[3]);
        places[x] = side;
        places[size + x] = {side.x < 0.5F ? side.x + 0.5F : side.x - 0.5F, side.y};
        places[2 * size + x] = top;
        places[3 * size + x] = 1.0F - top;
        places[4 * size + x] = {side.x + 0.25F, side.y};
        places[5 * size + x] = {side.x - 0.25F, side.y};
    }
}

Cube lookUp(const Panorama& panorama, int size, float ceiling) {
    const int samplesPerSide = (panorama.width + 4 * size - 1) / (4 * size);
    const int fineSize = size * samplesPerSide;
    const float weight = 1 / static_cast<float>(samplesPerSide * samplesPerSide);
    Cube cube(size, cubeFaces * size);
    forEachRow<glm::vec2>(size, cubeFaces * fineSize, [&](int y, std::span<glm::vec2> places) {
        std::vector<glm::vec3> samples(places.size());
        for (int fineY = y * samplesPerSide; fineY < (y + 1) * samplesPerSide; ++fineY) {
            findPlaces(fineY, fineSize, places);
            samplePanorama(panorama, places, samples, ceiling);
            auto next = samples.begin();
            for (int face = 0; face < cubeFaces; ++face) {
                for (glm::vec3& texel : cube.row(face * size + y)) {
                    texel += weight * std::accumulate(next, next + samplesPerSide, glm::vec3(0));
                    next += samplesPerSide;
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
