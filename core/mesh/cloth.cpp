#include "core/mesh/built_in.h"
#include "core/mesh/drape.h"
#include "core/mesh/surfaces.h"
#include "core/mesh/tangents.h"

#include <glm/gtc/matrix_transform.hpp>

namespace nacre {
namespace {

constexpr int cells = 2 * (Drape::size - 1);
constexpr float thickness = 0.004F;
constexpr float uvRepeats = 2;

/// One place past an edge, the fabric runs straight on.
glm::vec3 particleAt(const Drape& drape, const glm::ivec2& place) {
    const glm::ivec2 inside = glm::clamp(place, 0, Drape::size - 1);
    if (inside == place) {
        return drape.particles[place.y * Drape::size + place.x];
    }
    return 2.0F * particleAt(drape, inside) - particleAt(drape, 2 * inside - place);
}

/// How much four neighbouring particles add to a uniform cubic B-spline, and to its derivative.
struct SplineWeights {
    glm::vec4 value;
    glm::vec4 slope;
};

SplineWeights splineWeights(float along) {
    constexpr glm::mat4 basis(1, 4, 1, 0, -3, 0, 3, 0, 3, -6, 3, 0, -1, 3, -3, 1);
    const float squared = along * along;
    return {basis * glm::vec4(1, along, squared, squared * along) / 6.0F,
            basis * glm::vec4(0, 1, 2 * along, 3 * squared) / 6.0F};
}

struct FabricPoint {
    glm::vec3 position{0};
    glm::vec3 rightward{0};
    glm::vec3 downward{0};
};

/// The smooth surface that the particles control, at a place in the unit square.
FabricPoint fabricAt(const Drape& drape, const glm::vec2& place) {
    const glm::vec2 scaled = place * float{Drape::size - 1};
    const glm::ivec2 cell = glm::min(glm::ivec2(scaled), Drape::size - 2);
    const glm::vec2 within = scaled - glm::vec2(cell);
    const SplineWeights across = splineWeights(within.x);
    const SplineWeights down = splineWeights(within.y);
    FabricPoint point;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            const glm::vec3 particle = particleAt(drape, cell + glm::ivec2(column, row) - 1);
            point.position += particle * (across.value[column] * down.value[row]);
            point.rightward += particle * (across.slope[column] * down.value[row]);
            point.downward += particle * (across.value[column] * down.slope[row]);
        }
    }
    return point;
}

/// The same fabric, seen from beneath.
Geometry liningOf(Geometry face) {
    flipTriangles(face);
    for (std::size_t vertex = 0; vertex < face.positions.size(); ++vertex) {
        face.normals[vertex] *= -1;
        face.tangents[vertex].w *= -1;
        face.positions[vertex] += face.normals[vertex] * thickness;
    }
    return face;
}

} // namespace

Geometry makeCloth() {
    constexpr double height = 0.45;
    constexpr double bearingRadians = glm::radians(-30.0);
    const Drape drape = drapeOverSphere();
    Geometry cloth = makeGrid({cells + 1, cells + 1}, [&](int column, int row) {
        const glm::vec2 place(fraction(column, cells), fraction(row, cells));
        const FabricPoint point = fabricAt(drape, place);
        return SurfacePoint{point.position, glm::normalize(glm::cross(point.downward, point.rightward)),
                            place * uvRepeats};
    });
    generateTangents(cloth);
    append(cloth, liningOf(cloth));
    transform(cloth, glm::rotate(glm::translate(glm::dmat4(1), {0, height, 0}), bearingRadians, {0, 1, 0}));
    return cloth;
}

} // namespace nacre
