#include <nacre/probes.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace nacre {
namespace {

constexpr float pi = 3.14159265F;
constexpr std::size_t termCount = 9;

/// The factors of `basisAlong`, each in red, green and blue.
using Harmonics = std::array<Float3, termCount>;
using Basis = std::array<float, termCount>;

/// The real spherical harmonics, without their constants.
Basis basisAlong(const Float3& unit) {
    const auto [x, y, z] = unit;
    return {x, y, z, 1, x * y, y * z, z * x, 3 * z * z - 1, x * x - y * y};
}

/// One over the mean of each one's square.
constexpr Basis projection{3, 3, 3, 1, 15, 15, 15, 1.25F, 3.75F};
/// What a matte surface keeps of each. Ramamoorthi and Hanrahan 2001, "An Efficient Representation for Irradiance
/// Environment Maps".
constexpr Basis matteResponse{2.0F / 3, 2.0F / 3, 2.0F / 3, 1, 0.25F, 0.25F, 0.25F, 0.25F, 0.25F};

/// Adds light of `color` that fills `steradians` around a direction.
void addLight(Harmonics& sum, const Float3& unit, const Float3& color, float steradians) {
    const Basis basis = basisAlong(unit);
    for (std::size_t term = 0; term < termCount; ++term) {
        const float weight = basis[term] * projection[term] * (steradians / (4 * pi));
        for (std::size_t channel = 0; channel < color.size(); ++channel) {
            sum[term][channel] += color[channel] * weight;
        }
    }
}

/// For one that is finite and not negative. Shifted into a float's place, it lacks only the difference of the biases.
float fromHalf(const std::uint8_t* bytes) {
    const std::uint32_t bits = (bytes[0] | (bytes[1] & 0x7FU) << 8U) << 13U;
    float value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value * 0x1p112F;
}

/// OpenGL 4.6, table 8.19.
Float3 cubePoint(std::size_t face, float right, float down) {
    const std::array<Float3, 6> points{{{1, -down, -right},
                                        {-1, -down, right},
                                        {right, 1, down},
                                        {right, -1, -down},
                                        {right, -down, 1},
                                        {-right, -down, -1}}};
    return points[face];
}

/// The irradiance cube is already what a matte surface shows.
Result<Harmonics> projectEnvironment(const Environment& environment, const FrameBlock& frame) {
    const Result<Texture> cube = readKtx2(environment.irradiance);
    if (!cube || cube->faces != 6 || cube->format->format != TextureFormat::Rgba16Float) {
        return cube ? Failure{"the environment's irradiance is not a cube of half floats"} : cube.failure();
    }
    const TextureLevel& level = cube->levels.front();
    const float step = 2 / static_cast<float>(level.width);
    const float scale = environment.scale * frame.environmentScale;
    const auto [cosine, sine] = frame.environmentTurn;
    const std::uint8_t* texel = level.texels;
    Harmonics sum{};
    for (std::uint32_t row = 0; row < cube->faces * level.height; ++row) {
        const float down = (static_cast<float>(row % level.height) + 0.5F) * step - 1;
        for (std::uint32_t column = 0; column < level.width; ++column, texel += cube->format->bytesPerBlock) {
            const auto [x, y, z] = cubePoint(row / level.height, (static_cast<float>(column) + 0.5F) * step - 1, down);
            const float nearness = 1 / std::sqrt(x * x + y * y + z * z);
            addLight(sum, {(cosine * x + sine * z) * nearness, y * nearness, (cosine * z - sine * x) * nearness},
                     {fromHalf(texel), fromHalf(texel + 2), fromHalf(texel + 4)},
                     scale * step * step * nearness * nearness * nearness);
        }
    }
    return sum;
}

Harmonics projectLamps(const ProbeColumn& column, float height) {
    Harmonics sum{};
    for (const ProbeLamp& lamp : column.lamps) {
        const float angle = lamp.angleDegrees * (pi / 180);
        const float distance = std::hypot(lamp.distance, lamp.height - height);
        const float least = std::hypot(lamp.distance, lamp.height - std::clamp(lamp.height, column.bottom, column.top));
        const float across = lamp.distance / distance;
        addLight(sum, {across * std::sin(angle), (lamp.height - height) / distance, across * std::cos(angle)},
                 lamp.color, lamp.intensity * (least / distance) * (least / distance));
    }
    return sum;
}

/// `share` is 0 at the bottom of the column and 1 at its top.
LightProbe probeAt(const ProbeColumn& column, const Harmonics& environment, float share) {
    const auto between = [share](float bottom, float top) {
        return bottom + (top - bottom) * share;
    };
    const Harmonics lamps = projectLamps(column, between(column.bottom, column.top));
    LightProbe probe;
    for (std::size_t channel = 0; channel < probe.linear.size(); ++channel) {
        const float tint = between(column.bottomTint[channel], column.topTint[channel]);
        Basis terms{};
        for (std::size_t term = 0; term < termCount; ++term) {
            terms[term] = environment[term][channel] * tint + lamps[term][channel] * matteResponse[term];
        }
        const auto [x, y, z, constant, xy, yz, zx, zonal, saddle] = terms;
        probe.linear[channel] = {x, y, z, constant - zonal};
        probe.quadratic[channel] = {xy, yz, zx, 3 * zonal};
        probe.saddle[channel] = saddle;
    }
    return probe;
}

} // namespace

Result<ProbeBlock> projectProbes(const ProbeColumn& column, const Environment& environment, const FrameBlock& frame) {
    const bool hasHeight = column.top > column.bottom;
    if (!hasHeight || !std::all_of(column.lamps.begin(), column.lamps.end(),
                                   [](const ProbeLamp& lamp) { return lamp.distance > 0; })) {
        return Failure{"a column of probes needs its top above its bottom, and its lamps away from it"};
    }
    const Result<Harmonics> harmonics = projectEnvironment(environment, frame);
    if (!harmonics) {
        return harmonics.failure();
    }
    ProbeBlock block;
    const auto gaps = static_cast<float>(block.probes.size() - 1);
    block.bottom = column.bottom;
    block.probesPerHeight = gaps / (column.top - column.bottom);
    for (std::size_t index = 0; index < block.probes.size(); ++index) {
        block.probes[index] = probeAt(column, *harmonics, static_cast<float>(index) / gaps);
    }
    return block;
}

} // namespace nacre
