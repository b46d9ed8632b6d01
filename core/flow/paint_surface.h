// What a brush moves over: the flat map, or a model. A brush is a ball in the surface's own space, and knows nothing
// of UV islands, so it paints both sides of a seam and nothing that merely lies near in the map.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>
#include <vector>

namespace nacre {

/// A flat piece of a surface, and how the map lies on it.
struct Chart {
    glm::vec3 position{0}; ///< Of the point `uv`.
    glm::vec2 uv{0};
    glm::mat2x3 perUv{1};                            ///< From a step in UV to one in space. Never singular.
    std::optional<std::array<glm::vec2, 3>> corners; ///< In UV. Without them it has no end.
    bool repeats = true;                             ///< Whether the map goes on beyond 0 and 1.

    /// From a step in space to the nearest in UV.
    glm::mat3x2 perSpace() const { return glm::inverse(glm::transpose(perUv) * perUv) * glm::transpose(perUv); }
};

/// `vector` through `change`, with the length that it had: a velocity keeps its speed from UV to space and back.
template <typename Matrix, typename Vector>
auto redirect(const Matrix& change, const Vector& vector) {
    const auto changed = change * vector;
    const float length = glm::length(changed);
    return length == 0 ? changed : changed * (glm::length(vector) / length);
}

struct Ball {
    glm::vec3 center{0};
    float radius = 0;
};

class PaintSurface {
public:
    virtual ~PaintSurface() = default;

    /// How long the map's side is on the surface. Brushes are measured by it.
    virtual float mapLength() const = 0;
    /// At least those that `ball` touches, but none that face away from `normal`.
    virtual std::vector<Chart> chartsWithin(const Ball& ball, const glm::vec3& normal) const = 0;
};

/// The map as an image is seen: in texels, with x to the right and y down.
class FlatSurface final : public PaintSurface {
public:
    static constexpr glm::vec3 towardViewer{0, 0, -1};

    FlatSurface(glm::vec2 mapSize, bool repeats)
        : m_chart{.perUv = {mapSize.x, 0, 0, 0, mapSize.y, 0}, .repeats = repeats},
          m_mapLength(std::sqrt(mapSize.x * mapSize.y)) {}

    const Chart& chart() const { return m_chart; }
    float mapLength() const override { return m_mapLength; }
    std::vector<Chart> chartsWithin(const Ball&, const glm::vec3&) const override { return {m_chart}; }

private:
    Chart m_chart;
    float m_mapLength;
};

} // namespace nacre
