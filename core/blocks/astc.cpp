#include "core/blocks/astc.h"

#include "core/base/parallel.h"

#include <astcenc.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>

namespace nacre::blocks {
namespace {

constexpr astcenc_swizzle asStored{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
/// Grey has endpoints of its own, which leave more bits for the weights.
constexpr astcenc_swizzle asGrey{ASTCENC_SWZ_R, ASTCENC_SWZ_R, ASTCENC_SWZ_R, ASTCENC_SWZ_1};
constexpr astcenc_swizzle asRedGreen{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_0, ASTCENC_SWZ_1};

void check(astcenc_error status) {
    if (status != ASTCENC_SUCCESS) {
        throw std::runtime_error(std::string("astcenc failed: ") + astcenc_get_error_string(status));
    }
}

using Context = std::unique_ptr<astcenc_context, decltype(&astcenc_context_free)>;

Context makeContext(bool srgb, unsigned blockSide) {
    astcenc_config config{};
    check(astcenc_config_init(srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR, blockSide, blockSide, 1,
                              ASTCENC_PRE_MEDIUM, ASTCENC_FLG_SELF_DECOMPRESS_ONLY, &config));
    astcenc_context* context = nullptr;
    check(astcenc_context_alloc(&config, 1, &context));
    return {context, astcenc_context_free};
}

/// Before version 5.2, astcenc keeps one threshold from the first block that a process searches, and that threshold
/// depends on the block size. Searching a 6x6 block first keeps the bytes from depending on the order of textures.
void fixSharedThreshold() {
    std::array<std::uint32_t, 2> twoColors{0, ~0U};
    void* slice = twoColors.data();
    astcenc_image image{2, 1, 1, ASTCENC_TYPE_U8, &slice};
    std::array<std::uint8_t, 16> block{};
    check(astcenc_compress_image(makeContext(false, 6).get(), &image, &asStored, block.data(), block.size(), 0));
}

/// A context takes longer to make than a small level takes to encode, so each is kept for the next row of blocks.
class ContextPool {
public:
    ContextPool() { fixSharedThreshold(); }

    Context take(const TextureFormatInfo& format) {
        if (const std::scoped_lock lock(m_mutex); m_idle.contains(format.format)) {
            return std::move(m_idle.extract(format.format).mapped());
        }
        // astcenc fills tables that all its contexts share.
        const std::scoped_lock lock(m_making);
        return makeContext(format.srgb, format.blockSide);
    }

    void giveBack(const TextureFormatInfo& format, Context context) {
        const std::scoped_lock lock(m_mutex);
        m_idle.emplace(format.format, std::move(context));
    }

private:
    std::mutex m_mutex;
    std::mutex m_making;
    std::multimap<TextureFormat, Context> m_idle;
};

/// One row of blocks.
struct Strip {
    astcenc_context* context = nullptr;
    unsigned width = 0;
    unsigned height = 0;
    std::size_t firstTexel = 0;
    std::size_t firstByte = 0;
    std::size_t bytes = 0;

    astcenc_image image(void** rgba) const { return {width, height, 1, ASTCENC_TYPE_U8, rgba}; }
};

void forEachStrip(const TextureFormatInfo& format, unsigned width, unsigned height,
                  const std::function<astcenc_error(const Strip&)>& work) {
    static ContextPool pool;
    const std::size_t bytes = format.bytesFor(width, 1);
    parallelFor(format.blocksAlong(height), [&](std::size_t row) {
        const unsigned top = static_cast<unsigned>(row) * format.blockSide;
        const unsigned rows = std::min(format.blockSide, height - top);
        Context context = pool.take(format);
        check(work({context.get(), width, rows, std::size_t{top} * width, row * bytes, bytes}));
        pool.giveBack(format, std::move(context));
    });
}

} // namespace

void encodeAstc(const TextureFormatInfo& format, const Texels8& texels, std::span<std::uint8_t> blocks) {
    const astcenc_swizzle& swizzle = texels.channels == 1 ? asGrey : texels.channels == 2 ? asRedGreen : asStored;
    forEachStrip(format, texels.width, texels.height, [&](const Strip& strip) {
        std::vector<std::uint32_t> rgba(std::size_t{strip.width} * strip.height);
        for (std::size_t index = 0; index < rgba.size(); ++index) {
            std::memcpy(&rgba[index], &texels.codes[(strip.firstTexel + index) * texels.channels], texels.channels);
        }
        void* slice = rgba.data();
        astcenc_image image = strip.image(&slice);
        return astcenc_compress_image(strip.context, &image, &swizzle, &blocks[strip.firstByte], strip.bytes, 0);
    });
}

void decodeAstc(const TextureFormatInfo& format, ByteView blocks, int width, int height, std::span<std::uint8_t> rgba) {
    forEachStrip(format, width, height, [&](const Strip& strip) {
        void* slice = &rgba[strip.firstTexel * 4];
        astcenc_image image = strip.image(&slice);
        return astcenc_decompress_image(strip.context, &blocks[strip.firstByte], strip.bytes, &image, &asStored, 0);
    });
}

} // namespace nacre::blocks
