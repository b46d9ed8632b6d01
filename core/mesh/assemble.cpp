#include "core/mesh/assemble.h"

#include "core/base/bounds.h"
#include "core/base/bytes.h"

#include <algorithm>
#include <limits>

namespace nacre {
namespace {

struct Sphere {
    glm::dvec3 center;
    double radius;
};

glm::dvec3 boxCenter(std::span<const glm::vec3> points) {
    const auto [lowest, highest] = boundsOf(points);
    return (glm::dvec3(lowest) + glm::dvec3(highest)) / 2.0;
}

glm::dvec3 farthestFrom(const glm::dvec3& center, std::span<const glm::vec3> points) {
    glm::dvec3 farthest = center;
    double greatest = 0;
    for (const glm::dvec3 point : points) {
        if (const double squared = glm::dot(point - center, point - center); squared > greatest) {
            greatest = squared;
            farthest = point;
        }
    }
    return farthest;
}

/// Within about 1% of the smallest. The outermost points are collected one at a time, and the centre of those few is
/// found by stepping toward the farthest: Badoiu and Clarkson, "Smaller Core-Sets for Balls" (2003).
Sphere boundingSphere(std::span<const glm::vec3> points) {
    constexpr int mostRounds = 24;
    constexpr int stepsPerRound = 400;
    constexpr double worthwhileGain = 1.001;

    glm::dvec3 center = boxCenter(points);
    Sphere best{center, std::numeric_limits<double>::infinity()};
    std::vector<glm::vec3> outermost;
    for (int round = 0; round < mostRounds; ++round) {
        const glm::dvec3 farthest = farthestFrom(center, points);
        if (const double radius = glm::distance(center, farthest); radius * worthwhileGain < best.radius) {
            best = {center, radius};
        }
        if (std::ranges::count(outermost, glm::vec3(farthest)) > 0) {
            break;
        }
        outermost.emplace_back(farthest);
        for (int step = 1; step <= stepsPerRound; ++step) {
            center += (farthestFrom(center, outermost) - center) / static_cast<double>(step);
        }
    }
    return best;
}

std::array<float, 3> toArray(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

/// `part` with colours, with UV set 0, and with each further set that is `wanted`.
Geometry withAllAttributes(Geometry part, const std::array<bool, uvSetCount>& wanted) {
    part.colors.resize(part.positions.size(), glm::vec4(1));
    part.uvSets[0].resize(part.positions.size(), glm::vec2(0));
    for (std::size_t set = 1; set < uvSetCount; ++set) {
        if (wanted[set] && part.uvSets[set].empty()) {
            part.uvSets[set] = part.uvSets[0];
        }
    }
    return part;
}

std::vector<VertexStream> takeStreams(Geometry& whole) {
    const Blob firstUvs = makeBlob(std::move(whole.uvSets[0]));
    const auto uvs = [&](std::size_t set) {
        return whole.uvSets[set].empty() ? firstUvs : makeBlob(std::move(whole.uvSets[set]));
    };
    return {{Attribute::Position, makeBlob(std::move(whole.positions))},
            {Attribute::Normal, makeBlob(std::move(whole.normals))},
            {Attribute::Tangent, makeBlob(std::move(whole.tangents))},
            {Attribute::Uv0, firstUvs},
            {Attribute::Uv1, uvs(1)},
            {Attribute::Uv2, uvs(2)},
            {Attribute::Uv3, uvs(3)},
            {Attribute::Color, makeBlob(std::move(whole.colors))}};
}

} // namespace

Mesh assembleMesh(std::string name, std::vector<Geometry> parts) {
    std::array<bool, uvSetCount> usedSets{};
    for (std::size_t set = 0; set < uvSetCount; ++set) {
        usedSets[set] = std::ranges::any_of(parts, [&](const Geometry& part) { return !part.uvSets[set].empty(); });
    }

    Mesh mesh;
    mesh.name = std::move(name);
    Geometry whole;
    for (Geometry& part : parts) {
        mesh.parts.push_back({.firstIndex = static_cast<std::uint32_t>(whole.indices.size()),
                              .indexCount = static_cast<std::uint32_t>(part.indices.size()),
                              .materialSlot = part.materialSlot,
                              .center = toArray(boxCenter(part.positions))});
        if (whole.indices.empty()) {
            whole = withAllAttributes(std::move(part), usedSets);
        } else {
            append(whole, withAllAttributes(std::move(part), usedSets));
        }
    }
    const Sphere bounds = boundingSphere(whole.positions);
    mesh.center = toArray(bounds.center);
    mesh.radius = static_cast<float>(bounds.radius);
    mesh.streams = takeStreams(whole);
    mesh.indices = makeBlob(std::move(whole.indices));
    return mesh;
}

} // namespace nacre
