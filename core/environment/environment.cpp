#include "core/environment/environment.h"

#include "core/base/files.h"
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
constexpr int smallestSize = 2 * roughestLevelSize;
constexpr int largestSize = 1024;
constexpr int irradianceSize = 32;

/// Rough levels need a source as fine as this however small the cube is.
constexpr int leastDetail = 128;

float roughnessOfLevel(int level, int levels) {
    const float position = static_cast<float>(level) / static_cast<float>(levels - 1);
    return position * (1 + position) / 2;
}

/// The least power of two, from 1 up, that brings every texel into a half float's range.
float chooseScale(std::span<const Cube> cubes) {
    float peak = 0;
    for (const Cube& cube : cubes) {
        for (const glm::vec3& texel : cube.texels) {
            peak = std::max(peak, brightestChannel(texel));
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

Image loadPanorama(const Path& path) {
    constexpr double narrowestAspect = 1.8;
    constexpr double widestAspect = 2.2;
    const ImageInfo info = inspectImage(path);
    const double aspect = static_cast<double>(info.width) / info.height;
    if (aspect < narrowestAspect || aspect > widestAspect) {
        throw Error(path, fmt::format("is {}x{}, but an equirectangular panorama is twice as wide as it is high",
                                      info.width, info.height));
    }
    return loadImage(path);
}

} // namespace

Environment prefilter(const Image& panorama, int size) {
    if (size < smallestSize || size > largestSize || !std::has_single_bit(static_cast<unsigned>(size))) {
        throw Error({}, fmt::format("an environment's size must be a power of two from {} to {}, not {}", smallestSize,
                                    largestSize, size));
    }
    const int detail = std::max(size, leastDetail);
    Panorama source = makePanorama(panorama, detail);
    const LightTree lights(source, detail);

    const auto levels = static_cast<int>(std::bit_width(static_cast<unsigned>(size / roughestLevelSize)));
    std::vector<Cube> specular;
    specular.push_back(mirrorCube(std::move(source), size));
    for (int level = 1; level < levels; ++level) {
        specular.push_back(filterGgx(lights, roughnessOfLevel(level, levels), size >> level));
    }
    // At roughness 1 the GGX distribution is constant, which leaves the cosine alone.
    const std::array irradiance{filterGgx(lights, 1, irradianceSize)};

    const float scale = chooseScale(specular);
    return {{}, encodeCube(specular, scale), encodeCube(irradiance, scale), scale};
}

Environment loadEnvironment(const std::string& nameOrFile, int size) {
    const Path path = fromUtf8(nameOrFile);
    const std::optional<Image> builtIn = builtInPanorama(nameOrFile);
    Environment environment = builtIn ? prefilter(*builtIn, size) : prefilter(loadPanorama(path), size);
    environment.name = toUtf8(path.stem());
    return environment;
}

} // namespace nacre
