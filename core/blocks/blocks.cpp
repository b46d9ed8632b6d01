#include "core/blocks/blocks.h"

#include "core/base/parallel.h"
#include "core/blocks/astc.h"
#include "core/blocks/codecs.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

namespace nacre {
namespace {

using namespace blocks;

/// Enough to fill the vectors of BC7's rarer modes, and few enough to stay in a core's cache.
constexpr std::size_t blocksPerJob = 2048;
constexpr std::size_t bytesPerPart = 8;

struct Part {
    Encoder* encode = nullptr;
    Decoder* decode = nullptr;
    int channel = 0;
};

/// In the order that a block stores them. ASTC has none.
std::vector<Part> partsOf(const TextureFormatInfo& format) {
    using enum TextureFormat;
    switch (format.format) {
    case Bc1:
    case Bc1Srgb:
        return {{encodeBc1, decodeBc1}};
    case Bc2:
    case Bc2Srgb:
        return {{encodeBc2Alpha, decodeBc2Alpha, alphaChannel}, {encodeBc1, decodeBc1}};
    case Bc3:
    case Bc3Srgb:
        return {{encodeBc4, decodeBc4, alphaChannel}, {encodeBc1, decodeBc1}};
    case Bc4:
        return {{encodeBc4, decodeBc4}};
    case Bc5:
        return {{encodeBc4, decodeBc4}, {encodeBc4, decodeBc4, 1}};
    case Bc7:
    case Bc7Srgb:
        return {{encodeBc7, decodeBc7}};
    case Etc2Rgb:
    case Etc2RgbSrgb:
        return {{encodeEtc, decodeEtc}};
    case Etc2Rgba:
    case Etc2RgbaSrgb:
        return {{encodeEac8, decodeEac8, alphaChannel}, {encodeEtc, decodeEtc}};
    case EacR:
        return {{encodeEac11, decodeEac11}};
    case EacRg:
        return {{encodeEac11, decodeEac11}, {encodeEac11, decodeEac11, 1}};
    default:
        return {};
    }
}

void checkSizes(const TextureFormatInfo& format, const Texels8& texels, std::size_t blockBytes) {
    const bool fits = texels.width > 0 && texels.height > 0 &&
                      (texels.channels == 1 || texels.channels == 2 || texels.channels == 4) &&
                      texels.codes.size() >= std::size_t{1} * texels.width * texels.height * texels.channels &&
                      blockBytes >= format.bytesFor(texels.width, texels.height);
    if (!format.isCompressed() || !fits) {
        throw std::invalid_argument(std::string("the texels and the blocks do not match as ") + format.name);
    }
}

/// Past the picture's edge, the last row and column repeat.
template <int Channels>
void cutBlock(const Texels8& texels, int left, int top, Block& block) {
    for (int y = 0; y < 4; ++y) {
        const std::size_t row = std::min(top + y, texels.height - 1);
        const std::uint8_t* codes = texels.codes.data() + row * texels.width * Channels;
        if (Channels == 4 && left + 4 <= texels.width) {
            std::memcpy(&block[4 * y], codes + left * Channels, 4 * sizeof(block[0]));
            continue;
        }
        for (int x = 0; x < 4; ++x) {
            std::uint32_t texel = opaqueAlpha;
            std::memcpy(&texel, codes + std::min(left + x, texels.width - 1) * Channels, Channels);
            block[4 * y + x] = texel;
        }
    }
}

template <int Channels>
std::vector<Block> cutBlocks(const Texels8& texels, std::size_t first, std::size_t count) {
    const std::size_t across = (texels.width + 3) / 4;
    int left = 4 * static_cast<int>(first % across);
    int top = 4 * static_cast<int>(first / across);
    std::vector<Block> run(count);
    for (Block& block : run) {
        cutBlock<Channels>(texels, left, top, block);
        left += 4;
        if (left >= texels.width) {
            left = 0;
            top += 4;
        }
    }
    return run;
}

} // namespace

void encodeBlocks(const TextureFormatInfo& format, const Texels8& texels, std::span<std::uint8_t> blocks) {
    checkSizes(format, texels, blocks.size());
    const std::vector<Part> parts = partsOf(format);
    if (parts.empty()) {
        encodeAstc(format, texels, blocks);
        return;
    }
    const auto cut = texels.channels == 1 ? cutBlocks<1> : texels.channels == 2 ? cutBlocks<2> : cutBlocks<4>;
    const std::size_t count = format.bytesFor(texels.width, texels.height) / format.bytesPerBlock;
    parallelFor((count + blocksPerJob - 1) / blocksPerJob, [&](std::size_t job) {
        const std::size_t first = job * blocksPerJob;
        const std::vector<Block> run = cut(texels, first, std::min(blocksPerJob, count - first));
        Output output{&blocks[first * format.bytesPerBlock], format.bytesPerBlock};
        for (const Part& part : parts) {
            part.encode(run, part.channel, output);
            output.first += bytesPerPart;
        }
    });
}

void decodeBlocks(const TextureFormatInfo& format, ByteView blocks, int width, int height,
                  std::span<std::uint8_t> rgba) {
    checkSizes(format, {width, height, 4, rgba}, blocks.size());
    const std::vector<Part> parts = partsOf(format);
    if (parts.empty()) {
        decodeAstc(format, blocks, width, height, rgba);
        return;
    }
    parallelFor(format.blocksAlong(height), [&](std::size_t row) {
        const std::uint8_t* code = &blocks[row * format.bytesFor(width, 1)];
        const int rows = std::min(4, height - 4 * static_cast<int>(row));
        for (int left = 0; left < width; left += 4, code += format.bytesPerBlock) {
            Block block;
            block.fill(opaqueAlpha);
            for (std::size_t part = 0; part < parts.size(); ++part) {
                parts[part].decode(code + part * bytesPerPart, parts[part].channel, block);
            }
            for (int y = 0; y < rows; ++y) {
                std::memcpy(&rgba[((4 * row + y) * width + left) * 4], &block[4 * y], std::min(4, width - left) * 4);
            }
        }
    });
}

} // namespace nacre
