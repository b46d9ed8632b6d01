#include <nacre/frame.h>

namespace nacre {

Bindings frameBindings(FrameBlock frame, const Environment& environment, const Blob& dfgTable) {
    frame.environmentScale *= environment.scale;
    // A map that cannot be read is reported when it is bound.
    if (const Result<Texture> specular = readKtx2(environment.specular)) {
        frame.environmentLastLevel = static_cast<float>(specular->levels.size() - 1);
    }
    const Sampler clamped{Wrap::Clamp, Wrap::Clamp};
    return {{toUniformBlock(frame)},
            {{"environmentSpecular", environment.specular, clamped},
             {"environmentIrradiance", environment.irradiance, clamped},
             {"dfgTable", dfgTable, clamped}}};
}

} // namespace nacre
