#include "core/sky/cloud_cache.h"

#include "core/sky/hemi_octahedral.h"

namespace nacre {
namespace {

/// Rays that share a vector lie in a block this high, so that they meet the same clouds.
constexpr int rowsPerBand = 2;
constexpr int emptySide = 2;

/// A texel is the mean of two rays, this far to either side of its centre.
constexpr glm::vec2 rayOffset(0.3F, 0.15F);

void marchBand(CloudCache& cache, const CloudField& field, int band) {
    const int side = cache.texels.width;
    const int firstRow = band * rowsPerBand;
    const int rows = std::min(rowsPerBand, side - firstRow);
    std::vector<glm::vec3> directions;
    directions.reserve(std::size_t{2} * side * rows);
    for (int index = 0; index < side * rows; ++index) {
        const glm::vec2 centre(glm::ivec2(index / rows, firstRow + index % rows));
        for (const glm::vec2 place : {centre - rayOffset, centre + rayOffset}) {
            directions.push_back(hemiOctahedralDirection(place * (2 / static_cast<float>(side - 1)) - 1.0F));
        }
    }
    const std::vector<CloudTexel> rays = marchCloudRays(field, cache.moment.toLight, directions);
    for (int index = 0; index < side * rows; ++index) {
        cache.texels.row(firstRow + index % rows)[index / rows] = (rays[2 * index] + rays[2 * index + 1]) * 0.5F;
    }
}

} // namespace

CloudUpdate::CloudUpdate(const CloudMoment& moment, int side) : m_cache{moment, {emptySide, emptySide}} {
    if (moment.clouds.coverage > 0) {
        m_cache.texels = {side, side};
    } else {
        m_nextSlice = slices;
    }
}

void CloudUpdate::marchSlice() {
    marchUpTo(std::min(m_nextSlice + 1, slices));
}

CloudCache CloudUpdate::finish() && {
    marchUpTo(slices);
    return std::move(m_cache);
}

void CloudUpdate::marchUpTo(int endSlice) {
    if (m_nextSlice == 0) {
        m_field = cloudFieldAt(m_cache.moment.clouds, m_cache.moment.seconds);
    }
    std::vector<int> bands;
    for (int band = 0; band * rowsPerBand < m_cache.texels.height; ++band) {
        if (band % slices >= m_nextSlice && band % slices < endSlice) {
            bands.push_back(band);
        }
    }
    parallelFor(bands.size(), [&](std::size_t index) { marchBand(m_cache, m_field, bands[index]); });
    m_nextSlice = endSlice;
}

CloudCache marchClouds(const CloudMoment& moment, int side) {
    return CloudUpdate(moment, side).finish();
}

} // namespace nacre
