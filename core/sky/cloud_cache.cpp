#include "core/sky/cloud_cache.h"

#include "core/sky/hemi_octahedral.h"

namespace nacre {
namespace {

/// Rays that share a vector lie in a block this high, so that they meet the same clouds.
constexpr int rowsPerBand = 2;
constexpr int emptySide = 2;

void marchBand(CloudCache& cache, const CloudField& field, int band) {
    const int side = cache.texels.width;
    const int firstRow = band * rowsPerBand;
    const int rows = std::min(rowsPerBand, side - firstRow);
    std::vector<glm::vec3> directions(static_cast<std::size_t>(side) * rows);
    for (int ray = 0; ray < side * rows; ++ray) {
        directions[ray] = hemiOctahedralTexelDirection({ray / rows, firstRow + ray % rows}, side);
    }
    const std::vector<CloudTexel> texels = marchCloudRays(field, cache.moment.toLight, directions);
    for (int ray = 0; ray < side * rows; ++ray) {
        cache.texels.row(firstRow + ray % rows)[ray / rows] = texels[ray];
    }
}

} // namespace

CloudUpdate::CloudUpdate(const CloudMoment& moment, int side) : m_cache{moment, {emptySide, emptySide}} {
    if (moment.clouds.coverage > 0) {
        m_cache.texels = {side, side};
        m_field = cloudFieldAt(moment.clouds, moment.seconds);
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
