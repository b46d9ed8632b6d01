#include "core/texture/compression.h"

#include "core/base/parallel.h"
#include "core/blocks/blocks.h"
#include "core/texture/texture_shape.h"

#include <atomic>
#include <cmath>

namespace nacre {
namespace {

/// `convert(level, bytes)` fills each level.
template <typename Convert>
Blob inFormat(const Texture& texture, TextureFormat format, const Convert& convert) {
    TextureShape shape = shapeOf(texture);
    shape.format = format;
    Ktx2Writer writer(shape);
    for (int level = 0; level < shape.levels; ++level) {
        convert(texture.levels[level], writer.wholeLevel(level));
    }
    return std::move(writer).finish();
}

/// Missing channels as a shader would see them.
Bytes withFourChannels(const Texels8& texels) {
    Bytes rgba(std::size_t{4} * texels.width * texels.height);
    for (std::size_t texel = 0; 4 * texel < rgba.size(); ++texel) {
        rgba[4 * texel + 3] = 255;
        std::ranges::copy(texels.codes.subspan(texel * texels.channels, texels.channels), &rgba[4 * texel]);
    }
    return rgba;
}

} // namespace

Blob compressTexture(const Blob& ktx2, TextureFormat format) {
    const Texture texture = orThrow(readKtx2(ktx2));
    if (texture.format->format == format) {
        return ktx2;
    }
    const TextureFormatInfo& target = *findTextureFormat(format);
    return inFormat(texture, format, [&](const TextureLevel& level, std::span<std::uint8_t> blocks) {
        const Texels8 texels{static_cast<int>(level.width),
                             static_cast<int>(level.height),
                             static_cast<int>(texture.format->channels),
                             {level.texels, level.bytesPerFace}};
        if (target.channels == 3 && texels.channels < 4) {
            encodeBlocks(target, {texels.width, texels.height, 4, withFourChannels(texels)}, blocks);
        } else {
            encodeBlocks(target, texels, blocks);
        }
    });
}

Blob decompressTexture(const Blob& ktx2) {
    const Texture texture = orThrow(readKtx2(ktx2));
    if (!texture.format->isCompressed()) {
        return ktx2;
    }
    return inFormat(texture, texture.format->srgb ? TextureFormat::Rgba8Srgb : TextureFormat::Rgba8,
                    [&](const TextureLevel& level, std::span<std::uint8_t> rgba) {
                        decodeBlocks(*texture.format, {level.texels, level.bytesPerFace}, static_cast<int>(level.width),
                                     static_cast<int>(level.height), rgba);
                    });
}

Blob firstLevelOf(const Blob& ktx2) {
    Texture texture = orThrow(readKtx2(ktx2));
    texture.levels.resize(1);
    return inFormat(texture, texture.format->format, [](const TextureLevel& level, std::span<std::uint8_t> copy) {
        std::copy_n(level.texels, copy.size(), copy.begin());
    });
}

double peakSignalToNoise(const Blob& original, const Blob& decompressed, std::size_t channels) {
    const Texture first = orThrow(readKtx2(original));
    const Texture second = orThrow(readKtx2(decompressed));
    const std::size_t width = first.levels.front().width;
    const std::size_t height = first.levels.front().height;
    std::atomic<std::uint64_t> squares = 0;
    parallelFor(height, [&](std::size_t y) {
        std::uint64_t inRow = 0;
        for (std::size_t texel = y * width; texel < (y + 1) * width; ++texel) {
            for (std::size_t channel = 0; channel < channels; ++channel) {
                const int error = first.levels.front().texels[texel * first.format->channels + channel] -
                                  second.levels.front().texels[texel * second.format->channels + channel];
                inRow += static_cast<std::uint64_t>(error) * error;
            }
        }
        squares += inRow;
    });
    return 10 *
           std::log10(255.0 * 255.0 * static_cast<double>(width * height * channels) / static_cast<double>(squares));
}

} // namespace nacre
