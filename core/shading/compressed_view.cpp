#include "core/shading/compressed_view.h"

#include "core/texture/compression.h"
#include "core/texture/texture_shape.h"

#include <utility>

namespace nacre {

Blob CompressedView::show(const Blob& uncompressed, const TextureRecipe& recipe) {
    TextureShape shape = shapeOf(orThrow(readKtx2(uncompressed)));
    const TextureFormat before = std::exchange(shape.format, shippedFormat(recipe, shape.format));
    const std::pair key(uncompressed.hash, shape.format);
    if (!m_current.contains(key)) {
        m_current.insert(m_last.extract(key));
        const auto [entry, isNew] = m_current.try_emplace(key, Shown{uncompressed});
        if (isNew && shape.format != before) {
            const Blob decoded = decompressTexture(compressTexture(uncompressed, shape.format));
            entry->second = {decoded, peakSignalToNoise(uncompressed, decoded, recipe.channelsInUse())};
        }
        std::vector<Path> files = recipe.files();
        files.resize(1 + recipe.passengers.size());
        m_figures.push_back({files, shape, entry->second.psnr, recipe.role == TextureRole::Ceilings});
    }
    return m_current.at(key).ktx2;
}

std::vector<TextureFigures> CompressedView::endScene() {
    m_last = std::exchange(m_current, {});
    return std::exchange(m_figures, {});
}

} // namespace nacre
