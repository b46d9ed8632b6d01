#include "core/stage/lamp_light.h"

#include "core/base/luminance.h"
#include "core/stage/cloud_shadow.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <bit>

namespace nacre {
namespace {

PunctualLamp placed(const Lamp& lamp, const Mesh& mesh) {
    const glm::vec3 toLight = glm::normalize(lamp.toLight);
    const float distance = lamp.distance * mesh.radius;
    const float falloff = lamp.kind == LampKind::Directional ? 1 : distance * distance;
    const float outerRadians = glm::radians(lamp.coneDegrees) / 2;
    return {.kind = lamp.kind,
            .color = std::bit_cast<Float3>(colorOf(lamp) * (lamp.intensity * falloff)),
            .direction = std::bit_cast<Float3>(-toLight),
            .position = std::bit_cast<Float3>(glm::make_vec3(mesh.center.data()) + toLight * distance),
            .innerConeRadians = outerRadians * (1 - lamp.softness),
            .outerConeRadians = outerRadians};
}

} // namespace

// Krystek 1985, "An algorithm to calculate correlated colour temperature": the Planckian locus in CIE 1960 u and v.
glm::vec3 blackBodyColor(float kelvin) {
    const double temperature = std::clamp(kelvin, warmestKelvin, coolestKelvin);
    const auto quadratic = [&](double constant, double linear, double square) {
        return constant + temperature * (linear + temperature * square);
    };
    const double u = quadratic(0.860117757, 1.54118254e-4, 1.28641212e-7) / quadratic(1, 8.42420235e-4, 7.08145163e-7);
    // NOLINTNEXTLINE(modernize-use-std-numbers): only by chance near 1 / pi.
    const double v = quadratic(0.317398726, 4.22806245e-5, 4.20481691e-8) / quadratic(1, -2.89741816e-5, 1.61456053e-7);
    const glm::vec3 xyz(1.5 * u / v, 1, (2 - 0.5 * u) / v - 5);
    const glm::mat3 xyzToSrgb(3.2406F, -0.9689F, 0.0557F, -1.5372F, 1.8758F, -0.2040F, -0.4986F, 0.0415F, 1.0570F);
    // Below 1900 K it leaves sRGB.
    const glm::vec3 color = glm::max(xyzToSrgb * xyz, 0.0F);
    return color / luminanceOf(color);
}

glm::vec3 colorOf(const Lamp& lamp) {
    return lamp.kelvin ? blackBodyColor(*lamp.kelvin) * lamp.color : lamp.color;
}

void placeLamps(const View& view, const Mesh& mesh, FrameBlock& block) {
    for (const LampRole role : lampRoleNames.values()) {
        if (const std::optional<Lamp>& lamp = view.lamp(role)) {
            setLamp(block, role, placed(*lamp, mesh));
        }
    }
}

std::vector<UniformBlock> placeSun(const View& view, const Scene& scene, FrameBlock& block) {
    Environment environment = scene.environment;
    const std::array colors{block.lightColor, block.extraLamps[0].color, block.extraLamps[1].color};
    const auto dark = std::ranges::find(colors, Float3{});
    if (environment.sky && dark != colors.end()) {
        // As a lamp, it stays on where a frame is drawn without the environment's maps.
        const FrameBlock turned{.environmentScale = std::exp2(view.environmentStops),
                                .environmentTurn = block.environmentTurn};
        const auto role = static_cast<LampRole>(dark - colors.begin());
        CloudedSun sun = cloudedSun(scene, view, role);
        environment.sky->sunColor = sun.color;
        setLamp(block, role, sunOf(environment, turned));
        return std::move(sun.blocks);
    }
    if (view.shadows && !view.keyLight && dark == colors.begin()) {
        setLamp(block, LampRole::Key, placed(Lamp(), *scene.mesh));
    }
    return cloudedSun(scene, view, std::nullopt).blocks;
}

} // namespace nacre
