#include "core/texture/texel_encoding.h"

#include "core/base/color.h"

#include <half.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <stdexcept>

namespace nacre {
namespace {

template <typename Code>
Code toNormalized(float value) {
    constexpr float white = std::numeric_limits<Code>::max();
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and std::lround is a call for each sample.
    return static_cast<Code>(std::min(std::max(value * white + 0.5F, 0.0F), white));
}

std::uint16_t toHalf(float value) {
    return imath_float_to_half(std::clamp(value, -largestHalf, largestHalf));
}

/// Works in batches of a fixed size, which compilers turn into vector code.
template <auto Encode>
void encodeEach(std::span<const float> values, std::span<std::uint8_t> target) {
    using Code = decltype(Encode(0));
    constexpr std::size_t batchSize = 64;
    std::size_t first = 0;
    for (; first + batchSize <= values.size(); first += batchSize) {
        std::array<Code, batchSize> codes;
        for (std::size_t index = 0; index < batchSize; ++index) {
            codes[index] = Encode(values[first + index]);
        }
        std::memcpy(&target[first * sizeof(Code)], codes.data(), sizeof codes);
    }
    for (; first < values.size(); ++first) {
        const Code code = Encode(values[first]);
        std::memcpy(&target[first * sizeof(Code)], &code, sizeof code);
    }
}

/// The sRGB code for each 16-bit linear value.
std::vector<std::uint8_t> makeSrgbCodes() {
    constexpr int white = std::numeric_limits<std::uint16_t>::max();
    std::vector<std::uint8_t> codes(white + 1);
    for (int linear = 0; linear <= white; ++linear) {
        codes[linear] = toNormalized<std::uint8_t>(linearToSrgb(static_cast<float>(linear) / white));
    }
    return codes;
}

void encodeSrgb(std::span<const float> values, std::span<std::uint8_t> target) {
    static const std::vector<std::uint8_t> table = makeSrgbCodes();
    const std::span codes(table);
    std::vector<std::uint16_t> linear(values.size());
    encodeEach<toNormalized<std::uint16_t>>(values,
                                            {reinterpret_cast<std::uint8_t*>(linear.data()), 2 * linear.size()});
    const std::span<const std::uint16_t> words(linear);
    for (std::size_t first = 0; first < words.size(); first += 4) {
        target[first] = codes[words[first]];
        target[first + 1] = codes[words[first + 1]];
        target[first + 2] = codes[words[first + 2]];
        target[first + 3] = toNormalized<std::uint8_t>(values[first + 3]);
    }
}

} // namespace

void encodeTexels(TextureFormat format, std::span<const float> values, std::span<std::uint8_t> target) {
    switch (format) {
    case TextureFormat::R8:
    case TextureFormat::Rg8:
    case TextureFormat::Rgba8:
        return encodeEach<toNormalized<std::uint8_t>>(values, target);
    case TextureFormat::R16:
    case TextureFormat::Rg16:
    case TextureFormat::Rgba16:
        return encodeEach<toNormalized<std::uint16_t>>(values, target);
    case TextureFormat::R16Float:
    case TextureFormat::Rgba16Float:
        return encodeEach<toHalf>(values, target);
    case TextureFormat::Rgba8Srgb:
        return encodeSrgb(values, target);
    default:
        throw std::logic_error("a block format is made from texels, not from values");
    }
}

} // namespace nacre
