#include "core/blocks/astc_context.h"

#include <astcenc.h>

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>

namespace nacre::blocks {
namespace {

constexpr astcenc_swizzle asStored{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

using Context = std::unique_ptr<astcenc_context, decltype(&astcenc_context_free)>;
using Kind = std::pair<TextureFormat, AstcEffort>;

void check(astcenc_error status) {
    if (status != ASTCENC_SUCCESS) {
        throw std::runtime_error(std::string("astcenc failed: ") + astcenc_get_error_string(status));
    }
}

Context makeContext(bool srgb, unsigned blockSide, AstcEffort effort) {
    astcenc_config config{};
    check(astcenc_config_init(srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR, blockSide, blockSide, 1,
                              ASTCENC_PRE_MEDIUM, ASTCENC_FLG_SELF_DECOMPRESS_ONLY, &config));
    if (effort == AstcEffort::Quick) {
        config.tune_partition_count_limit = 1;
        config.tune_block_mode_limit = 66; // With fewer, normal maps lose their best modes of two planes.
        config.tune_refinement_limit = 1;
        config.tune_candidate_limit = 2;
    }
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
    check(astcenc_compress_image(makeContext(false, 6, AstcEffort::Full).get(), &image, &asStored, block.data(),
                                 block.size(), 0));
}

astcenc_image imageOf(std::span<std::uint8_t> rgba, unsigned width, void** slice) {
    return {width, static_cast<unsigned>(rgba.size() / 4 / width), 1, ASTCENC_TYPE_U8, slice};
}

} // namespace

class ContextPool {
public:
    static ContextPool& shared() {
        static ContextPool pool;
        return pool;
    }

    ContextPool() { fixSharedThreshold(); }

    Context take(const TextureFormatInfo& format, AstcEffort effort) {
        if (const std::scoped_lock lock(m_mutex); auto idle = m_idle.extract({format.format, effort})) {
            return std::move(idle.mapped());
        }
        // astcenc fills tables that all its contexts share.
        const std::scoped_lock lock(m_making);
        return makeContext(format.srgb, format.blockSide, effort);
    }

    void giveBack(const Kind& kind, Context context) {
        const std::scoped_lock lock(m_mutex);
        m_idle.emplace(kind, std::move(context));
    }

private:
    std::mutex m_mutex;
    std::mutex m_making;
    std::multimap<Kind, Context> m_idle;
};

AstcContext::AstcContext(const TextureFormatInfo& format, AstcEffort effort)
    : m_pool(ContextPool::shared()), m_kind(format.format, effort), m_context(m_pool.take(format, effort).release()) {}

AstcContext::~AstcContext() {
    m_pool.giveBack(m_kind, {m_context, astcenc_context_free});
}

void AstcContext::encode(std::span<std::uint8_t> rgba, unsigned width, std::span<std::uint8_t> blocks) {
    void* slice = rgba.data();
    astcenc_image image = imageOf(rgba, width, &slice);
    check(astcenc_compress_image(m_context, &image, &asStored, blocks.data(), blocks.size(), 0));
}

void AstcContext::decode(ByteView blocks, unsigned width, std::span<std::uint8_t> rgba) {
    void* slice = rgba.data();
    astcenc_image image = imageOf(rgba, width, &slice);
    check(astcenc_decompress_image(m_context, blocks.data(), blocks.size(), &image, &asStored, 0));
}

} // namespace nacre::blocks
