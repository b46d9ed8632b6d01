#include "shapes.h"

#include "match.h"

#include <glm/gtc/constants.hpp>

#include <functional>

namespace hockey {
namespace {

/// A point of a curve in the plane, and the curve's normal there.
struct Station {
    glm::vec2 place;
    glm::vec2 normal;
};

using Curve = std::vector<Station>;

template <typename Value>
nacre::Blob blobOf(std::vector<Value> values) {
    const auto owner = std::make_shared<const std::vector<Value>>(std::move(values));
    nacre::Blob blob{{owner, reinterpret_cast<const std::uint8_t*>(owner->data())}, owner->size() * sizeof(Value)};
    blob.hash = std::hash<std::string_view>()(blob.text()); // The device shares buffers by it.
    return blob;
}

/// A quarter of a circle. The first, 0, runs from +x to +z.
void addQuarter(Curve& path, glm::vec2 center, float radius, int quarter) {
    constexpr int steps = 9;
    for (int step = 0; step <= steps; ++step) {
        const float angle = glm::half_pi<float>() * (static_cast<float>(quarter * steps + step) / steps);
        const glm::vec2 outward(glm::cos(angle), glm::sin(angle));
        path.push_back({center + outward * radius, outward});
    }
}

/// Around a rectangle, at `radius` from it. With neither, it is a lathe's axis.
Curve loop(glm::vec2 halfSize = {}, float radius = 0) {
    Curve path;
    int quarter = 0;
    for (const glm::vec2 signs : {glm::vec2(1, 1), {-1, 1}, {-1, -1}, {1, -1}}) {
        addQuarter(path, halfSize * signs, radius, quarter++);
    }
    path.push_back(path.front());
    return path;
}

/// A cross-section through corners of (offset, height), which are rounded off by up to `bevel`.
Curve profile(const std::vector<glm::vec2>& corners, float bevel) {
    constexpr int steps = 3;
    Curve curve;
    const auto add = [&](glm::vec2 place, glm::vec2 along) {
        curve.push_back({place, glm::normalize(glm::vec2(-along.y, along.x))});
    };
    add(corners[0], corners[1] - corners[0]);
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const glm::vec2 corner = corners[index];
        const auto toward = [&](glm::vec2 other) {
            return glm::mix(corner, other, glm::min(bevel / glm::distance(corner, other), 0.5F));
        };
        for (int step = 0; step <= steps; ++step) {
            const float share = static_cast<float>(step) / steps;
            const glm::vec2 from = glm::mix(toward(corners[index - 1]), corner, share);
            const glm::vec2 to = glm::mix(corner, toward(corners[index + 1]), share);
            add(glm::mix(from, to, share), to - from);
        }
    }
    add(corners.back(), corners.back() - corners[corners.size() - 2]);
    return curve;
}

enum class Top { Open, Filled };

/// Carries `section` along `path`. The UV square reaches `halfSquare` from the origin.
nacre::Mesh sweep(const Curve& path, const Curve& section, float halfSquare, Top top = Top::Filled) {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::vector<glm::vec2> uvs;
    std::vector<glm::uvec3> triangles;
    const auto rows = static_cast<std::uint32_t>(section.size());
    for (const Station& station : path) {
        for (std::uint32_t row = 0; row < rows; ++row) {
            const auto [offset, slope] = section[row];
            const bool isMiddle = row == 0 && top == Top::Filled;
            const glm::vec2 place = isMiddle ? glm::vec2() : station.place + station.normal * offset.x;
            const glm::vec3 normal(station.normal.x * slope.x, slope.y, station.normal.y * slope.x);
            const float lean = normal.x / (1.001F + normal.y); // Tilts +x as the normal is tilted from +y.
            if (const auto here = static_cast<std::uint32_t>(positions.size()); row > 0 && here >= rows) {
                triangles.emplace_back(here, here - rows, here - 1);
                triangles.emplace_back(here - 1, here - rows, here - rows - 1);
            }
            positions.emplace_back(place.x, offset.y, place.y);
            normals.push_back(normal);
            tangents.emplace_back(1 - lean * normal.x, -normal.x, -lean * normal.z, 1);
            uvs.push_back(0.5F + 0.5F * place / halfSquare);
        }
    }
    using nacre::Attribute;
    // The second set stands still while the first flows.
    return {"",
            {{Attribute::Position, blobOf(positions)},
             {Attribute::Normal, blobOf(normals)},
             {Attribute::Tangent, blobOf(tangents)},
             {Attribute::Uv0, blobOf(uvs)},
             {Attribute::Uv1, blobOf(uvs)}},
            blobOf(triangles),
            {{0, static_cast<std::uint32_t>(3 * triangles.size())}}};
}

Curve railPath() {
    const glm::vec2 corner = halfTable - cornerRadius;
    Curve path{{{halfGoal, -halfTable.y}, {0, -1}}};
    addQuarter(path, {corner.x, -corner.y}, cornerRadius, -1);
    addQuarter(path, corner, cornerRadius, 0);
    path.push_back({{halfGoal, halfTable.y}, {0, 1}});
    return path;
}

/// A flat top and a straight side.
Curve slab(float radius, float top, float bottom, float bevel) {
    return profile({{0, top}, {radius, top}, {radius, bottom}}, bevel);
}

} // namespace

Shapes::Shapes()
    : table(sweep(loop(halfTable - cornerRadius, cornerRadius), profile({{0, 0}, {0.01F, 0}}, 0), halfTable.y)),
      cabinet(sweep(loop(halfTable - cornerRadius, cornerRadius), profile({{0.01F, 0}, {0.01F, -0.3F}}, 0), halfTable.y,
                    Top::Open)),
      rail(sweep(railPath(),
                 profile({{-railRadius, 0}, {-railRadius, 0.08F}, {railRadius, 0.08F}, {railRadius, -0.3F}}, 0.035F),
                 halfTable.y, Top::Open)),
      post(sweep(loop(), slab(railRadius + 0.004F, 0.15F, -0.3F, 0.03F), railRadius)),
      crossbar(sweep(loop({halfGoal, 0}), profile({{0, 0.135F}, {0.03F, 0.135F}, {0.03F, 0.085F}, {0, 0.085F}}, 0.02F),
                     halfGoal)),
      puck(sweep(loop(), slab(puckRadius, 0.04F, 0, 0.016F), puckRadius)), mallet(sweep(loop(),
                                                                                        profile({{0, 0.2F},
                                                                                                 {0.064F, 0.2F},
                                                                                                 {0.064F, 0.125F},
                                                                                                 {0.036F, 0.1F},
                                                                                                 {0.05F, 0.04F},
                                                                                                 {0.1F, 0.04F},
                                                                                                 {0.115F, 0.075F},
                                                                                                 {malletRadius, 0.075F},
                                                                                                 {malletRadius, 0}},
                                                                                                0.04F),
                                                                                        malletRadius)),
      square(sweep({{{1, 1}}, {{-1, 1}}, {{-1, -1}}, {{1, -1}}, {{1, 1}}}, profile({{0, 0}, {1, 0}}, 0), 1)),
      screen{"",
             {{nacre::Attribute::Position, blobOf<glm::vec3>({{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}})}},
             blobOf<std::uint32_t>({0, 1, 2}),
             {{0, 3}}} {}

} // namespace hockey
