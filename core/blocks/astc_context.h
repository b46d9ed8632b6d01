// Arm's astcenc, set up for one format and one effort.
#pragma once

#include "core/blocks/blocks.h"

struct astcenc_context;

namespace nacre::blocks {

enum class AstcEffort {
    Quick, ///< One partition, and fewer modes and refinements. It takes under a third of the time.
    Full,  ///< The "medium" preset. It also decodes all that a quick search writes.
};

class ContextPool;

/// For one thread. Making one takes longer than encoding a small level, so they are borrowed from a pool.
class AstcContext {
public:
    AstcContext(const TextureFormatInfo& format, AstcEffort effort);
    AstcContext(const AstcContext&) = delete;
    AstcContext& operator=(const AstcContext&) = delete;
    ~AstcContext();

    /// Both take one row of blocks, with four channels to a texel.
    void encode(std::span<std::uint8_t> rgba, unsigned width, std::span<std::uint8_t> blocks);
    void decode(ByteView blocks, unsigned width, std::span<std::uint8_t> rgba);

private:
    ContextPool& m_pool;
    std::pair<TextureFormat, AstcEffort> m_kind;
    astcenc_context* m_context;
};

} // namespace nacre::blocks
