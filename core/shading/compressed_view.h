// Shows textures as a pack would hold them. They are decoded again, as a desktop GPU reads neither ASTC nor ETC2.
#pragma once

#include "core/texture/ktx2_writer.h"
#include "core/texture/recipe.h"

#include <map>

namespace nacre {

struct TextureFigures {
    std::vector<Path> files; ///< Those whose channels it holds.
    TextureShape shape;
    std::optional<double> psnr; ///< None where it is not compressed.
    bool holdsCeilings = false;
};

/// Remembers the textures of the last scene. For one thread at a time.
class CompressedView {
public:
    /// `uncompressed` is what the recipe gives with `Compression::None`.
    Blob show(const Blob& uncompressed, const TextureRecipe& recipe);
    /// Lists what was shown since the last call, each once, and forgets the rest.
    std::vector<TextureFigures> endScene();

private:
    struct Shown {
        Blob ktx2;
        std::optional<double> psnr;
    };
    using Entries = std::map<std::pair<std::uint64_t, TextureFormat>, Shown>;

    Entries m_last;
    Entries m_current;
    std::vector<TextureFigures> m_figures;
};

} // namespace nacre
