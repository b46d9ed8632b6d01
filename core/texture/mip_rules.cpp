#include "core/texture/mip_rules.h"

#include "core/texture/image_rows.h"
#include "core/texture/mip_filters.h"

#include <atomic>

namespace nacre {
namespace {

/// From 0 to 1, and evenly spread over any patch (Roberts 2018, "The Unreasonable Effectiveness of Quasirandom
/// Sequences").
float ditherAt(int x, int y) {
    return static_cast<float>(glm::fract(0.7548776662466927 * x + 0.5698402909980532 * y));
}

Raster<glm::vec4> firstMeans(const Image& normalMap) {
    const ImageRows rows(normalMap, {{0}, {1}, {2}});
    return halve<glm::vec4>(normalMap.width, normalMap.height, [&](int y, std::span<glm::vec4> row) {
        rows.read(y, floatsOf(row), 4);
        std::ranges::transform(row, row.begin(), [](glm::vec4 texel) {
            return NormalFilter::meanFromFile(glm::clamp(texel, 0.0F, 1.0F));
        });
    });
}

} // namespace

Opacity opacityOf(const Image& image) {
    constexpr float nearness = 0.05F;
    const ImageRows rows(image, {{3}});
    std::atomic<std::ptrdiff_t> solid = 0;
    std::atomic<std::ptrdiff_t> between = 0;
    std::atomic<std::ptrdiff_t> clear = 0;
    forEachRow<float>(image.height, image.width, [&](int y, std::span<float> row) {
        rows.read(y, row);
        solid += std::ranges::count_if(row, [](float alpha) { return alpha >= 1; });
        between += std::ranges::count_if(row, [](float alpha) { return alpha > nearness && alpha < 1 - nearness; });
        clear += std::ranges::count_if(row, [](float alpha) { return alpha <= nearness; });
    });
    const std::ptrdiff_t texels = std::ptrdiff_t{image.width} * image.height;
    const bool isCutOut = clear > 0 && clear < texels && 4 * between <= texels;
    return solid == texels ? Opacity::Solid : isCutOut ? Opacity::CutOut : Opacity::Blended;
}

void keepCoverage(const Plane& plane, float cutoff, double share) {
    // A regular pattern averages to one value, of which no scale lets only a part through. So ties are broken.
    constexpr float tieBreak = 1.0F / 512;
    const auto rankOf = [&](int x, int y) {
        return plane.at(x, y) + tieBreak * ditherAt(x, y);
    };
    Raster<float> ranks(plane.width, plane.height);
    forEachTexel(plane.width, plane.height, [&](int x, int y) { ranks.row(y)[x] = rankOf(x, y); });
    const auto passing = std::llround(share * static_cast<double>(ranks.texels.size()));
    float threshold = std::numeric_limits<float>::infinity();
    float scale = 1;
    if (passing > 0) {
        const auto lastToPass = ranks.texels.begin() + (passing - 1);
        std::ranges::nth_element(ranks.texels, lastToPass, std::greater());
        threshold = *lastToPass;
        scale = cutoff / std::max(threshold, tieBreak);
    }
    constexpr float roomForBlockErrors = 0.06F;
    const float margin = cutoffStep / 2 + roomForBlockErrors;
    forEachTexel(plane.width, plane.height, [&](int x, int y) {
        // What is solid stays so, where the rest is scaled down.
        const float scaled = plane.at(x, y) * scale;
        plane.at(x, y) = rankOf(x, y) >= threshold ? std::min(std::max({scaled, plane.at(x, y), cutoff + margin}), 1.0F)
                                                   : std::min(scaled, std::max(cutoff - margin, 0.0F));
    });
}

LostDetail::LostDetail(const Image& normalMap) : m_meanNormals(firstMeans(normalMap)) {}

void LostDetail::roughen(const Plane& plane, const Roughening& roughening) {
    while (m_meanNormals.width > plane.width) {
        m_meanNormals = halve(m_meanNormals);
    }
    if (2 * m_meanNormals.width <= plane.width) {
        return;
    }
    const auto flipped = [&](float value) {
        return roughening.isGlossiness ? 1 - value : value;
    };
    forEachTexel(plane.width, plane.height, [&](int x, int y) {
        const glm::vec4 mean =
            m_meanNormals.row(y * m_meanNormals.height / plane.height)[x * m_meanNormals.width / plane.width];
        const float roughness = flipped(plane.at(x, y));
        const float alpha = roughness * roughness;
        const float added = roughening.strength * roughening.strength * NormalFilter::lostAlphaSquared(mean);
        plane.at(x, y) = flipped(std::sqrt(std::sqrt(std::min(alpha * alpha + added, 1.0F))));
    });
}

} // namespace nacre
