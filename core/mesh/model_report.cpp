#include "core/mesh/model_report.h"

#include "core/base/bounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace nacre {
namespace {

/// A few bad slivers are in nearly every model, and show in no picture.
constexpr double noticeableShare = 0.01;
constexpr double largestUsualMetres = 50;
constexpr double smallestUsualMetres = 0.005;

/// Shares of a part's area.
struct Flaws {
    double collapsedUvs = 0;
    double zeroNormals = 0;
    double inwardNormals = 0;
};

Flaws measureFlaws(const Geometry& geometry) {
    const std::vector<glm::vec2>& uvs = geometry.uvSets[0];
    Flaws areas;
    double total = 0;
    for (std::size_t triangle = 0; triangle < geometry.indices.size() / 3; ++triangle) {
        const std::span<const std::uint32_t> at(&geometry.indices[3 * triangle], 3);
        const glm::dvec3 facing = areaOf(geometry, triangle);
        const double area = glm::length(facing);
        total += area;
        if (!uvs.empty() && glm::determinant(glm::dmat2(uvs[at[1]] - uvs[at[0]], uvs[at[2]] - uvs[at[0]])) == 0) {
            areas.collapsedUvs += area;
        }
        if (geometry.normals.empty()) {
            continue;
        }
        const std::array normals{geometry.normals[at[0]], geometry.normals[at[1]], geometry.normals[at[2]]};
        if (std::ranges::count(normals, glm::vec3(0)) > 0) {
            areas.zeroNormals += area;
        } else if (glm::dot(glm::dvec3(normals[0] + normals[1] + normals[2]), facing) < 0) {
            areas.inwardNormals += area;
        }
    }
    return total > 0 ? Flaws{areas.collapsedUvs / total, areas.zeroNormals / total, areas.inwardNormals / total}
                     : Flaws();
}

bool isStretched(const glm::dmat4& toWorld) {
    constexpr double noticeableRatio = 1.02;
    const glm::dmat3 axes(toWorld);
    const std::array lengths{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    return std::ranges::max(lengths) > noticeableRatio * std::ranges::min(lengths);
}

glm::dvec3 sizeOf(const ModelParts& model) {
    Bounds<glm::dvec3> bounds;
    for (const ModelPart& part : model.parts) {
        for (const glm::vec3& position : part.geometry.positions) {
            bounds.add(part.toWorld * glm::dvec4(position, 1));
        }
    }
    return bounds.isEmpty() ? glm::dvec3(0) : bounds.size() * model.metresPerUnit;
}

/// Makes one finding of all the parts that have the same fault.
class Faults {
public:
    void add(ModelAspect aspect, const std::string& fault, const std::string& effect, const ModelPart& part) {
        m_partNames[{aspect, fault, effect}].push_back(part.name);
    }

    std::vector<ModelFinding> findings() const {
        std::vector<ModelFinding> all;
        all.reserve(m_partNames.size());
        for (const auto& [key, names] : m_partNames) {
            const auto& [aspect, fault, effect] = key;
            all.push_back({aspect, fmt::format("{} on {}: {}", fault, listOf(names), effect)});
        }
        return all;
    }

private:
    static std::string listOf(const std::vector<std::string>& names) {
        constexpr std::size_t mostNamed = 3;
        std::vector<std::string> named;
        for (const std::string& name : names) {
            if (!name.empty() && named.size() < mostNamed && std::ranges::count(named, name) == 0) {
                named.push_back(name);
            }
        }
        const std::string count = fmt::format("{} object{}", names.size(), names.size() == 1 ? "" : "s");
        std::string quoted = fmt::format("\"{}\"", fmt::join(named, "\", \""));
        if (named.size() == names.size()) {
            return quoted;
        }
        return named.empty() ? count : fmt::format("{}, such as {}", count, quoted);
    }

    std::map<std::tuple<ModelAspect, std::string, std::string>, std::vector<std::string>> m_partNames;
};

void inspectPart(const ModelPart& part, std::span<const std::size_t> uvSetsRead, float creaseDegrees, Faults& faults) {
    using enum ModelAspect;
    const Geometry& geometry = part.geometry;
    const Flaws flaws = measureFlaws(geometry);
    if (geometry.uvSets[0].empty()) {
        faults.add(Uvs, "no UVs", "a texture shows as one flat colour", part);
    } else if (flaws.collapsedUvs > noticeableShare) {
        faults.add(Uvs, "UVs that cover no area", "textures streak there, and normal maps have no direction", part);
    }
    for (std::size_t set = 1; set < uvSetCount; ++set) {
        if (geometry.uvSets[set].empty() && std::ranges::count(uvSetsRead, set) > 0) {
            faults.add(Uvs, fmt::format("no UV set {}", set), "its material reads that set, and gets set 0", part);
        }
    }
    if (geometry.normals.empty()) {
        faults.add(Normals, "no normals",
                   creaseDegrees > 0 ? fmt::format("edges flatter than {}° are shaded smooth", creaseDegrees)
                                     : "shading is flat",
                   part);
    }
    if (flaws.zeroNormals > 0) {
        faults.add(Normals, "normals with no direction", "those of their triangles are used", part);
    }
    if (flaws.inwardNormals > noticeableShare) {
        faults.add(Normals, "normals that point against their faces", "the surface is lit from behind there", part);
    }
    if (isStretched(part.toWorld)) {
        faults.add(Scale, "an uneven scale", "textures stretch with it", part);
    }
}

} // namespace

ModelReport inspectModel(const ModelParts& model, const std::vector<std::vector<std::size_t>>& uvSetsRead) {
    ModelReport report{.objectCount = model.parts.size(), .sizeMetres = sizeOf(model)};
    Faults faults;
    for (const ModelPart& part : model.parts) {
        const std::uint32_t slot = part.geometry.materialSlot;
        report.triangleCount += part.geometry.indices.size() / 3;
        inspectPart(part, slot < uvSetsRead.size() ? uvSetsRead[slot] : std::span<const std::size_t>(),
                    model.creaseDegrees, faults);
    }
    report.findings = faults.findings();

    const double longest = std::max({report.sizeMetres.x, report.sizeMetres.y, report.sizeMetres.z});
    if (longest > largestUsualMetres) {
        report.findings.push_back(
            {ModelAspect::Scale,
             fmt::format("it is {:.0f} m long: its centimetres or millimetres may be read as metres", longest)});
    } else if (longest < smallestUsualMetres && !model.parts.empty()) {
        report.findings.push_back(
            {ModelAspect::Scale,
             fmt::format("it is only {:.2g} mm long: it may have been scaled down twice", longest * 1000)});
    }
    return report;
}

std::string describeSize(const ModelReport& report) {
    const auto shown = [](double metres) {
        return metres < 100 ? fmt::format("{:.3g}", std::round(metres * 1e4) / 1e4) : fmt::format("{:.0f}", metres);
    };
    return fmt::format("{} × {} × {} m", shown(report.sizeMetres.x), shown(report.sizeMetres.y),
                       shown(report.sizeMetres.z));
}

} // namespace nacre
