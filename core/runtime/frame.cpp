#include <nacre/frame.h>

#include <algorithm>
#include <cmath>

namespace nacre {
namespace {

LampShape shapeOf(const PunctualLamp& lamp) {
    LampShape shape;
    if (lamp.kind != LampKind::Directional) {
        shape.position = lamp.position;
        shape.isPlaced = 1;
        shape.inverseSquareRange = lamp.range > 0 ? 1 / (lamp.range * lamp.range) : 0;
    }
    if (lamp.kind == LampKind::Spot) {
        constexpr float sharpestEdge = 0.001F;
        const float outer = std::cos(lamp.outerConeRadians);
        shape.coneScale = 1 / std::max(std::cos(lamp.innerConeRadians) - outer, sharpestEdge);
        shape.coneOffset = -outer * shape.coneScale;
    }
    return shape;
}

} // namespace

void setLamp(FrameBlock& frame, LampRole role, const PunctualLamp& lamp) {
    const Float3 toLight{-lamp.direction[0], -lamp.direction[1], -lamp.direction[2]};
    if (role == LampRole::Key) {
        frame.toLight = toLight;
        frame.lightColor = lamp.color;
        frame.keyShape = shapeOf(lamp);
    } else {
        frame.extraLamps[role == LampRole::Fill ? 0 : 1] = {toLight, 0, lamp.color, 0, shapeOf(lamp)};
    }
}

PunctualLamp sunOf(const Environment& environment, const FrameBlock& frame) {
    PunctualLamp sun;
    if (environment.sky) {
        const auto [cosine, sine] = frame.environmentTurn;
        const auto [x, y, z] = environment.sky->toSun;
        sun.direction = {-cosine * x - sine * z, -y, sine * x - cosine * z};
        sun.color = environment.sky->sunColor;
        for (float& channel : sun.color) {
            channel *= frame.environmentScale;
        }
    }
    return sun;
}

Bindings frameBindings(FrameBlock frame, const Environment& environment, const Blob& dfgTable) {
    if (environment.sky && frame.lightColor == Float3{}) {
        setLamp(frame, LampRole::Key, sunOf(environment, frame));
    }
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
