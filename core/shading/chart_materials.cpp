#include "core/shading/chart_materials.h"

#include "core/mesh/test_chart.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Charcoal, a photographer's grey card, and white paint.
constexpr std::array albedos{0.04, 0.18, 0.85};
constexpr std::array roughnesses{0.8, 0.1};

Path referenceFile(std::size_t slot) {
    return fmt::format("{}#{}", testChartName, slot);
}

} // namespace

bool lacksChartMaterials(const SceneRequest& request) {
    return request.mesh == testChartName && std::ranges::count(request.materials, referenceFile(1)) == 0;
}

SceneRequest withChartMaterials(SceneRequest request) {
    request.materials.resize(1);
    for (const double roughness : roughnesses) {
        for (const double albedo : albedos) {
            Material reference;
            reference.features["surface"].inputs = {{"baseColor", Constant(albedo, albedo, albedo)},
                                                    {"metallic", Constant(0)},
                                                    {"roughness", Constant(roughness)}};
            request.materials.push_back(referenceFile(request.materials.size()));
            request.project.put(request.materials.back(), std::move(reference));
        }
    }
    return request;
}

Legend chartLegend() {
    Legend legend{"Test chart", fmt::format("Roughness {} above, {} below.", roughnesses[0], roughnesses[1])};
    for (const double albedo : albedos) {
        legend.entries.push_back({formatHexColor(glm::dvec3(albedo)), fmt::format("{:g}%", albedo * 100)});
    }
    return legend;
}

} // namespace nacre
