// Corrections to a channel's mip levels, where the plain mean would give the wrong picture.
#pragma once

#include "core/texture/image.h"
#include "core/texture/raster.h"
#include "core/texture/recipe.h"

namespace nacre {

/// One channel of a level, among the others.
struct Plane {
    std::span<float> values; ///< From the channel's first value on.
    std::size_t stride = 1;
    int width = 0;
    int height = 0;

    float& at(int x, int y) const { return values[(static_cast<std::size_t>(y) * width + x) * stride]; }
};

enum class Opacity { Solid, CutOut, Blended };

/// A cut-out's alpha is clear or solid in most texels.
Opacity opacityOf(const Image& image);

/// Cut-offs this far apart share a texture, so that dragging one seldom builds a new one.
inline constexpr float cutoffStep = 0.05F;

/// Scales the values so that `share` of them reach the cut-off (Castano 2010, "Computing Alpha Mipmaps"), and leaves
/// none so near it that rounding the cut-off or compressing could move it across.
void keepCoverage(const Plane& plane, float cutoff, double share);

/// The bumps that a normal map loses from level to level.
class LostDetail {
public:
    explicit LostDetail(const Image& normalMap);

    /// For one level after another, the largest first.
    void roughen(const Plane& plane, const Roughening& roughening);

private:
    Raster<glm::vec4> m_meanNormals;
};

} // namespace nacre
