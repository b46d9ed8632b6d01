#include "core/environment/environment.h"

#include "core/base/files.h"
#include "core/base/luminance.h"
#include "core/environment/built_in_panoramas.h"
#include "core/environment/ggx_filter.h"
#include "core/environment/mirror_cube.h"
#include "core/texture/ktx2_writer.h"
#include "core/texture/texel_encoding.h"

#include <fmt/format.h>

#include <bit>

namespace nacre {
namespace {

constexpr int roughestLevelSize = 8;
constexpr int irradianceSize = 32;

/// Rough levels need a source as fine as this however small the cube is.
constexpr int leastDetail = 128;

/// The least power of two, from 1 up, that brings every texel into a half float's range.
float chooseScale(std::span<const Cube> cubes) {
    float peak = 0;
    for (const Cube& cube : cubes) {
        for (const glm::vec3& texel : cube.texels) {
            peak = std::max(peak, largestOf(texel));
        }
    }
    float scale = 1;
    while (peak > largestHalf * scale) {
        scale *= 2;
    }
    return scale;
}

Blob encodeCube(std::span<const Cube> levels, float scale) {
    constexpr TextureFormat format = TextureFormat::Rgba16Float;
    const int size = levels.front().width;
    Ktx2Writer writer({format, size, size, static_cast<int>(levels.size()), cubeFaces});
    for (int level = 0; level < std::ssize(levels); ++level) {
        const Cube& cube = levels[level];
        forEachRow<glm::vec4>(cube.height, cube.width, [&](int y, std::span<glm::vec4> row) {
            std::ranges::transform(cube.row(y), row.begin(),
                                   [&](glm::vec3 texel) { return glm::vec4(texel / scale, 1); });
            encodeTexels(format, floatsOf(row), writer.row(level, y));
        });
    }
    return std::move(writer).finish();
}

/// The cube size that the panorama is fitted to.
int detailFor(int size) {
    if (size < smallestEnvironmentSize || size > largestEnvironmentSize ||
        !std::has_single_bit(static_cast<unsigned>(size))) {
        throw Error({}, fmt::format("an environment's size must be a power of two from {} to {}, not {}",
                                    smallestEnvironmentSize, largestEnvironmentSize, size));
    }
    return std::max(size, leastDetail);
}

Environment filterPanorama(const Panorama& source, int size) {
    const auto levels = static_cast<int>(std::bit_width(static_cast<unsigned>(size / roughestLevelSize)));
    std::vector<Cube> specular(levels, Cube(0, 0));
    Cube irradiance(0, 0);
    const auto filterRoughLevels = [&] {
        const LightTree lights(source, detailFor(size));
        for (int level = 1; level < levels; ++level) {
            specular[level] = filterGgx(lights, roughnessOfLevel(level, levels), size >> level);
        }
        // At roughness 1 the GGX distribution is constant, which leaves the cosine alone.
        irradiance = filterGgx(lights, 1, irradianceSize);
    };
    // Each starts with work for one thread.
    inParallel({filterRoughLevels, [&] { specular[0] = mirrorCube(source, size); }});

    const float scale = chooseScale(specular);
    return {{}, encodeCube(specular, scale), encodeCube({&irradiance, 1}, scale), scale};
}

} // namespace

float roughnessOfLevel(int level, int levels) {
    const float position = static_cast<float>(level) / static_cast<float>(levels - 1);
    return position * (1 + position) / 2;
}

Environment prefilter(const Image& panorama, int size) {
    return filterPanorama(makePanorama(panorama, detailFor(size)), size);
}

Environment loadEnvironment(const std::string& nameOrFile, int size) {
    const Path path = fromUtf8(nameOrFile);
    const std::optional<Image> builtIn = builtInPanorama(nameOrFile);
    Environment environment =
        builtIn ? prefilter(*builtIn, size) : filterPanorama(loadPanorama(path, detailFor(size)), size);
    environment.name = toUtf8(path.stem());
    return environment;
}

} // namespace nacre
