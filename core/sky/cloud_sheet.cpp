#include "core/sky/cloud_sheet.h"

#include "core/sky/cloud_cache.h"

namespace nacre {

std::shared_ptr<const CloudSheet> cloudSheetOf(const CloudCache& cache, glm::vec3 clearLight, float meanTransmittance) {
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
                                                         .clearLight = clearLight,
                                                         .meanTransmittance = meanTransmittance});
}

void fadeFrom(const Sky& former, Sky& sky, float startSeconds, float lengthSeconds) {
    if (!former.clouds || !sky.clouds) {
        return;
    }
    // Without its own former, or each sheet would keep all those before it.
    const auto last = std::make_shared<CloudSheet>(*former.clouds);
    last->former.reset();
    const auto sheet = std::make_shared<CloudSheet>(*sky.clouds);
    sheet->former = {last, former.backdrop, startSeconds, startSeconds + lengthSeconds};
    sky.clouds = sheet;
}

} // namespace nacre
