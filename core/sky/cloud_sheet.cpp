#include "core/sky/cloud_sheet.h"

#include "core/sky/cloud_cache.h"

namespace nacre {

std::shared_ptr<const CloudSheet> cloudSheetOf(const CloudCache& cache, glm::vec3 clearLight) {
    const Clouds& clouds = cache.moment.clouds;
    if (clouds.coverage <= 0) {
        return nullptr;
    }
    Raster<float> transmittance(cache.texels.width, cache.texels.height);
    std::ranges::transform(cache.texels.texels, transmittance.texels.begin(), &CloudTexel::transmittance);
    return std::make_shared<const CloudSheet>(CloudSheet{.transmittance = std::move(transmittance),
                                                         .seconds = cache.moment.seconds,
                                                         .altitudeKm = cloudAltitudeKm(clouds),
                                                         .velocity = glm::vec3(cloudDrift(clouds, 1)),
                                                         .kmPerRadius = clouds.shadowScale / 1000,
                                                         .clearLight = clearLight});
}

} // namespace nacre
