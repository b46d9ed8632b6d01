#include "core/flow/brush.h"

#include <algorithm>

namespace nacre {
namespace {

/// Texels this far outside a triangle are painted with it, since filtering reads them.
constexpr float paddingTexels = 1.5F;
/// A vortex has a calm eye, of this share of its radius.
constexpr float eyeShare = 0.25F;
/// A triangle on which the map repeats more often than this under one brush is left out: it would take minutes.
constexpr float mostRepeats = 8;

/// What a dab wants of one texel.
struct Touch {
    float weight = 0;
    glm::vec2 target{0};
};

/// Tells whether a point, in texels, lies within a chart's padded triangle.
class Outline {
public:
    Outline(const Chart& chart, glm::vec2 mapSize) {
        if (!chart.corners) {
            return;
        }
        for (int edge = 0; edge < 3; ++edge) {
            const auto corner = [&](int step) {
                return (*chart.corners)[(edge + step) % 3] * mapSize;
            };
            const glm::vec2 along = glm::normalize(corner(1) - corner(0));
            glm::vec2 inward(-along.y, along.x);
            inward *= glm::sign(glm::dot(inward, corner(2) - corner(0)));
            m_edges[edge] = {inward, paddingTexels - glm::dot(inward, corner(0))};
        }
    }

    bool holds(glm::vec2 point) const {
        return std::ranges::all_of(m_edges, [&](glm::vec3 edge) { return glm::dot(edge, glm::vec3(point, 1)) >= 0; });
    }

private:
    std::array<glm::vec3, 3> m_edges{};
};

/// The texels of a chart that a ball may cover. They may lie beyond a map that repeats.
TexelRectangle reachOf(const Ball& ball, const Chart& chart, glm::vec2 mapSize) {
    const glm::mat3x2 perSpace = chart.perSpace();
    const glm::mat2x3 gradients = glm::transpose(perSpace);
    const glm::vec2 middle = chart.uv + perSpace * (ball.center - chart.position);
    const glm::vec2 extent = ball.radius * glm::vec2(glm::length(gradients[0]), glm::length(gradients[1]));
    glm::vec2 lowest = middle - extent;
    glm::vec2 highest = middle + extent;
    if (chart.corners) {
        const auto& [first, second, third] = *chart.corners;
        lowest = glm::max(lowest, glm::min(first, glm::min(second, third)) - paddingTexels / mapSize);
        highest = glm::min(highest, glm::max(first, glm::max(second, third)) + paddingTexels / mapSize);
    }
    if (!chart.repeats) {
        lowest = glm::max(lowest, 0.0F);
        highest = glm::min(highest, 1.0F);
    }
    const glm::vec2 repeats = highest - lowest;
    return repeats.x * repeats.y < mostRepeats
               ? TexelRectangle{glm::floor(lowest * mapSize), glm::ceil(highest * mapSize)}
               : TexelRectangle{};
}

/// Calls `visit(texel of the map, offset from the ball's centre in radii, weight)` where the ball covers the chart.
template <typename Visitor>
void forEachCovered(const TileGrid& grid, const Chart& chart, const Ball& ball, Visitor visit) {
    const glm::vec2 mapSize(grid.size);
    const Outline outline(chart, mapSize);
    const glm::mat2x3 radiiPerTexel(chart.perUv[0] / (mapSize.x * ball.radius),
                                    chart.perUv[1] / (mapSize.y * ball.radius));
    const glm::vec3 anchorOffset = (chart.position - ball.center) / ball.radius;
    forEachTexel(reachOf(ball, chart, mapSize), [&](glm::ivec2 texel) {
        const glm::vec2 point = glm::vec2(texel) + 0.5F;
        const glm::vec3 offset = anchorOffset + radiiPerTexel * (point - chart.uv * mapSize);
        const float closeness = 1 - glm::dot(offset, offset);
        if (closeness > 0 && outline.holds(point)) {
            visit(grid.wrap(texel), offset, closeness * closeness);
        }
    });
}

/// In space, where the two sides of a seam agree on what a direction is.
glm::vec3 meanVelocity(const FlowMap& map, const std::vector<Chart>& charts, const Ball& ball, glm::vec2 axisSigns) {
    glm::dvec4 sum(0);
    for (const Chart& chart : charts) {
        forEachCovered(map.grid(), chart, ball, [&](glm::ivec2 texel, glm::vec3, float weight) {
            sum += weight * glm::vec4(redirect(chart.perUv, map.at(texel).velocity() * axisSigns), 1);
        });
    }
    return sum.w == 0 ? glm::dvec3(0) : glm::dvec3(sum) / sum.w;
}

glm::vec3 swirl(glm::vec3 axis, glm::vec3 offset) {
    const glm::vec3 around = glm::cross(axis, offset);
    return around / std::max(glm::length(around), eyeShare);
}

FlowTiles blend(const FlowMap& map, const std::map<int, Tile<Touch>>& touches, float amount) {
    FlowTiles changed;
    for (const auto& [index, tileTouches] : touches) {
        auto tile = std::make_shared<Tile<FlowTexel>>(*map.tile(index));
        for (std::size_t place = 0; place < tile->size(); ++place) {
            if (const Touch& touch = tileTouches[place]; touch.weight > 0) {
                FlowTexel& texel = (*tile)[place];
                texel.setVelocity(glm::mix(texel.velocity(), touch.target, amount * touch.weight));
            }
        }
        if (*tile != *map.tile(index)) {
            changed.emplace(index, std::move(tile));
        }
    }
    return changed;
}

} // namespace

FlowTiles paintDab(const FlowMap& map, const PaintSurface& surface, const Brush& brush, const Dab& dab) {
    const Ball ball{dab.pen.position, brush.radiusOn(surface)};
    const std::vector<Chart> charts = surface.chartsWithin(ball, dab.pen.normal);
    const glm::vec3 axis = brush.clockwise ? -dab.pen.normal : dab.pen.normal;
    const glm::vec3 evenTarget = brush.kind == BrushKind::Comb     ? dab.heading
                                 : brush.kind == BrushKind::Smooth ? meanVelocity(map, charts, ball, brush.axisSigns)
                                                                   : glm::vec3(0);
    // Where triangles or repeats of the map share a texel, the one nearest the brush's middle has it.
    std::map<int, Tile<Touch>> touches;
    auto tile = touches.end();
    for (const Chart& chart : charts) {
        const glm::mat3x2 perSpace = chart.perSpace();
        const glm::vec2 evenTargetInMap = redirect(perSpace, evenTarget);
        forEachCovered(map.grid(), chart, ball, [&](glm::ivec2 texel, glm::vec3 offset, float weight) {
            if (const int index = map.grid().tileOf(texel); tile == touches.end() || tile->first != index) {
                tile = touches.try_emplace(index).first;
            }
            if (Touch& touch = tile->second[TileGrid::placeInTile(texel)]; weight > touch.weight) {
                const bool isVortex = brush.kind == BrushKind::Vortex;
                const glm::vec2 target = isVortex ? redirect(perSpace, swirl(axis, offset)) : evenTargetInMap;
                touch = {weight, target * brush.axisSigns};
            }
        });
    }
    return blend(map, touches, brush.strength * dab.pen.pressure);
}

} // namespace nacre
