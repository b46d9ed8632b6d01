#include "core/stage/ground_mesh.h"

#include "core/base/bytes.h"
#include "core/base/golden_angle.h"
#include "core/base/parallel.h"
#include "core/stage/mesh_elements.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace nacre {
namespace {

constexpr int verticesAcross = 65;
constexpr float halfSideInRadii = 8;

/// The mesh's surface as cells of a grid, so that a ray costs the same whatever the number of triangles. Places are
/// in radii from the mesh's centre.
class Voxels {
public:
    explicit Voxels(const Mesh& mesh) {
        const std::span<const glm::vec3> positions = positionsOf(mesh);
        const auto corner = [&](std::uint32_t index) {
            return (positions[index] - glm::make_vec3(mesh.center.data())) / mesh.radius;
        };
        for (const glm::uvec3& triangle : trianglesOf(mesh)) {
            fill(corner(triangle.x), corner(triangle.y), corner(triangle.z));
        }
    }

    float lowest() const { return m_lowest; }

    bool stops(const glm::vec3& origin, const glm::vec3& direction) const {
        const float middle = -glm::dot(origin, direction);
        const float halfChord = std::sqrt(std::max(1 - glm::dot(origin, origin) + middle * middle, 0.0F));
        const float first = std::max(middle - halfChord, 0.0F);
        const auto steps = static_cast<int>((middle + halfChord - first) / stride);
        for (int step = 0; step <= steps; ++step) {
            if (m_filled[cellAt(origin + direction * (first + stride * static_cast<float>(step)))] != 0) {
                return true;
            }
        }
        return false;
    }

private:
    static constexpr int side = 96;
    static constexpr float stride = 1.4F / side;

    static std::size_t cellAt(const glm::vec3& place) {
        const glm::ivec3 cell = glm::clamp(glm::ivec3((place + 1.0F) * (side / 2.0F)), 0, side - 1);
        return (cell.z * side + cell.y) * side + cell.x;
    }

    /// In rows toward the first corner, so that a long, thin triangle costs only its length.
    void fill(const glm::vec3& first, const glm::vec3& second, const glm::vec3& third) {
        const auto stepsAlong = [](float length) {
            return static_cast<int>(std::fmin(length, 2.0F) / stride) + 1;
        };
        const auto between = [](const glm::vec3& from, const glm::vec3& to, int step, int steps) {
            return glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
        };
        m_lowest = std::min({m_lowest, first.y, second.y, third.y});
        const int rows = stepsAlong(std::max(glm::distance(first, second), glm::distance(first, third)));
        for (int row = 0; row <= rows; ++row) {
            const glm::vec3 from = between(second, first, row, rows);
            const glm::vec3 to = between(third, first, row, rows);
            const int columns = stepsAlong(glm::distance(from, to));
            for (int column = 0; column <= columns; ++column) {
                m_filled[cellAt(between(from, to, column, columns))] = 1;
            }
        }
    }

    std::vector<std::uint8_t> m_filled = std::vector<std::uint8_t>(std::size_t{side} * side * side);
    float m_lowest = 1;
};

/// The rays lie along a golden spiral: over the sky from within the mesh's sphere, and else over that sphere alone.
glm::vec4 hiddenSky(const Voxels& voxels, const glm::vec3& point) {
    constexpr int rays = 192;
    const glm::vec3 up(0, 1, 0);
    const float squared = glm::dot(point, point);
    const bool isWithin = squared <= 1;
    const float capHeight = isWithin ? 1 : 1 - std::sqrt(1 - 1 / squared);
    const glm::quat aim(up, isWithin ? up : -glm::normalize(point));
    glm::vec4 hidden(0);
    for (int ray = 0; ray < rays; ++ray) {
        const float cosine = 1 - capHeight * (static_cast<float>(ray) + 0.5F) / rays;
        const float sine = std::sqrt(1 - cosine * cosine);
        const float angle = goldenAngle<float> * static_cast<float>(ray);
        const glm::vec3 direction = aim * glm::vec3(sine * std::cos(angle), cosine, sine * std::sin(angle));
        if (direction.y > 0 && voxels.stops(point, direction)) {
            hidden += glm::vec4(direction, 1) * direction.y;
        }
    }
    return hidden * (2 * capHeight / rays);
}

/// Vertices crowd under the mesh, where the shadow changes fastest.
float coordinateOf(std::size_t line) {
    constexpr float evenShare = 0.17F;
    const float even = 2 * static_cast<float>(line) / (verticesAcross - 1) - 1;
    return halfSideInRadii * glm::mix(even * even * even * even * even, even, evenShare);
}

/// Takes out the grain of the rays, along lines whose vertices are `step` apart.
std::vector<glm::vec4> smoothed(const std::vector<glm::vec4>& values, std::size_t step) {
    std::vector<glm::vec4> result = values;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (const std::size_t line = index / step % verticesAcross; line > 0 && line < verticesAcross - 1) {
            result[index] = (values[index - step] + 2.0F * values[index] + values[index + step]) / 4.0F;
        }
    }
    return result;
}

std::vector<std::uint32_t> gridIndices() {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t row = 0; row + 1 < verticesAcross; ++row) {
        for (std::uint32_t column = 0; column + 1 < verticesAcross; ++column) {
            const std::uint32_t behind = row * verticesAcross + column;
            const std::uint32_t before = behind + verticesAcross;
            indices.insert(indices.end(), {behind, before, behind + 1, behind + 1, before, before + 1});
        }
    }
    return indices;
}

} // namespace

Mesh bakeGround(const Mesh& mesh) {
    const Voxels voxels(mesh);
    const glm::vec3 center = glm::make_vec3(mesh.center.data());
    std::vector<glm::vec3> positions(std::size_t{verticesAcross} * verticesAcross);
    std::vector<glm::vec4> hidden(positions.size());
    parallelFor(positions.size(), [&](std::size_t index) {
        const glm::vec3 point(coordinateOf(index % verticesAcross), voxels.lowest(),
                              coordinateOf(index / verticesAcross));
        positions[index] = center + point * mesh.radius;
        hidden[index] = hiddenSky(voxels, point);
    });
    std::vector<std::uint32_t> indices = gridIndices();
    const MeshPart whole{0, static_cast<std::uint32_t>(indices.size())};
    return {"ground",
            {{Attribute::Position, makeBlob(std::move(positions))},
             {Attribute::Color, makeBlob(smoothed(smoothed(hidden, 1), verticesAcross))}},
            makeBlob(std::move(indices)),
            {whole},
            {center.x, center.y + voxels.lowest() * mesh.radius, center.z},
            halfSideInRadii * mesh.radius};
}

} // namespace nacre
