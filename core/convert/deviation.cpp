#include "core/convert/deviation.h"

#include "core/convert/reflectance.h"
#include "core/texture/raster.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// One row of a surface's colours.
class ReflectanceRow {
public:
    /// `scratch` is twice as long as the row.
    ReflectanceRow(const ColorTexels& source, int y, int height, std::span<glm::vec3> scratch)
        : m_workflow(source.workflow), m_color(scratch.first(scratch.size() / 2)),
          m_reflection(scratch.last(scratch.size() / 2)) {
        source.color.read(y, height, m_color);
        source.reflection.read(y, height, m_reflection);
    }

    Reflectance operator[](int x) const {
        return m_workflow == Workflow::MetalRough ? reflectanceOf(MetalColor{m_color[x], m_reflection[x].r})
                                                  : reflectanceOf(SpecularColor{m_color[x], m_reflection[x]});
    }

private:
    Workflow m_workflow;
    std::span<glm::vec3> m_color;
    std::span<glm::vec3> m_reflection;
};

/// With sums in place of the mean and the shares.
Deviation sumOfRow(const ReflectanceRow& before, const ReflectanceRow& after, int width) {
    Deviation sums;
    for (int x = 0; x < width; ++x) {
        const Reflectance wanted = before[x];
        const Reflectance got = after[x];
        const double error =
            largestOf(glm::max(glm::abs(got.scattered - wanted.scattered), glm::abs(got.mirrored - wanted.mirrored)));
        sums.mean += error;
        sums.largest = std::max(sums.largest, error);
        if (error > exactWithin) {
            ++(largestOf(wanted.mirrored) <= strongestCoat ? sums.inexactNonMetal : sums.inexactMetal);
        }
    }
    return sums;
}

} // namespace

Deviation measureDeviation(const ColorTexels& before, const ColorTexels& after) {
    const glm::ivec2 size = glm::max(before.size(), after.size());
    std::vector<Deviation> rows(size.y);
    forEachRow<glm::vec3>(size.y, 4 * size.x, [&](int y, std::span<glm::vec3> scratch) {
        rows[y] = sumOfRow({before, y, size.y, scratch.first(2 * size.x)}, {after, y, size.y, scratch.last(2 * size.x)},
                           size.x);
    });
    Deviation sums;
    for (const Deviation& row : rows) {
        sums = {sums.mean + row.mean, std::max(sums.largest, row.largest), sums.inexactNonMetal + row.inexactNonMetal,
                sums.inexactMetal + row.inexactMetal};
    }
    const double count = static_cast<double>(size.x) * size.y;
    return {sums.mean / count, sums.largest, sums.inexactNonMetal / count, sums.inexactMetal / count};
}

std::vector<std::string> causesOf(const Deviation& deviation) {
    std::vector<std::string> causes;
    const auto add = [&](double share, std::string_view cause) {
        if (share > 0) {
            const std::string part = formatShare(std::max(share, 1e-4));
            causes.push_back(fmt::format("not exact{}: {}", share < 1 ? " on " + part + " of the texels" : "", cause));
        }
    };
    add(deviation.inexactNonMetal, "every non-metal mirrors 4% in metal-rough, and this one mirrors more or less");
    add(deviation.inexactMetal, "diffuse and specular differ in hue, and metal-rough has one colour for both");
    return causes;
}

std::string summaryOf(const Deviation& deviation) {
    return fmt::format("{} on average, {} at most", formatShare(deviation.mean), formatShare(deviation.largest));
}

std::string formatShare(double share) {
    constexpr double singlePrecisionNoise = 1e-5;
    const double percent = share < singlePrecisionNoise ? 0 : 100 * share;
    if (percent > 0 && percent < 0.05) {
        return "under 0.1%";
    }
    return fmt::format("{:.{}f}%", percent,
                       percent == 0 || (percent >= 9.95 && percent < 99.5) || percent == 100 ? 0 : 1);
}

} // namespace nacre
