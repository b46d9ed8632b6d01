#include "core/bake/unfolding.h"

#include "core/base/bounds.h"
#include "core/base/bytes.h"
#include "core/mesh/assemble.h"

#include <glm/gtc/matrix_transform.hpp>

namespace nacre {
namespace {

constexpr std::array<glm::vec2, 4> squareCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

Attribute uvAttribute(int set) {
    return static_cast<Attribute>(static_cast<int>(Attribute::Uv0) + set);
}

std::shared_ptr<const Mesh> laidFlat(Mesh mesh, std::vector<glm::vec4> places) {
    std::vector indices(indicesOf(mesh).begin(), indicesOf(mesh).end());
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const glm::vec4 start = places[indices[first]];
        if (glm::determinant(glm::mat2(glm::vec2(places[indices[first + 1]] - start),
                                       glm::vec2(places[indices[first + 2]] - start))) < 0) {
            std::swap(indices[first + 1], indices[first + 2]);
        }
    }
    mesh.parts = {{0, static_cast<std::uint32_t>(indices.size())}};
    mesh.indices = makeBlob(std::move(indices));
    mesh.streams.push_back({Attribute::Weights, makeBlob(std::move(places))});
    return std::make_shared<const Mesh>(std::move(mesh));
}

/// As the `plane` mesh.
Geometry squareAt(const glm::vec2& corner) {
    Geometry square;
    for (const glm::vec2 place : squareCorners) {
        square.positions.emplace_back(2 * place.x - 1, 1 - 2 * place.y, 0);
        square.normals.emplace_back(0, 0, 1);
        square.tangents.emplace_back(1, 0, 0, 1);
        square.uvSets[0].push_back(corner + place);
    }
    square.indices = {0, 1, 2, 0, 2, 3};
    return square;
}

std::shared_ptr<const Mesh> laidFlat(const Geometry& square) {
    std::vector<glm::vec4> places;
    std::ranges::transform(squareCorners, std::back_inserter(places),
                           [](const glm::vec2& place) { return glm::vec4(place, 0, 0); });
    return laidFlat(assembleMesh("tile", {square}), std::move(places));
}

} // namespace

std::span<const glm::vec2> uvSetOf(const Mesh& mesh, int set) {
    return streamOf<glm::vec2>(mesh, uvAttribute(set));
}

Mesh withUvSet(Mesh mesh, int set, std::vector<glm::vec2> uvs) {
    std::ranges::find(mesh.streams, uvAttribute(set), &VertexStream::attribute)->floats = makeBlob(std::move(uvs));
    return mesh;
}

bool hasOwnUvSet(const Mesh& mesh, int set) {
    return set == 0 || !std::ranges::equal(uvSetOf(mesh, set), uvSetOf(mesh, 0));
}

glm::dmat2 linearPartOf(const UvTransform& transform) {
    const double cosine = std::cos(glm::radians(transform.rotationDegrees));
    const double sine = std::sin(glm::radians(transform.rotationDegrees));
    return {glm::dvec2(cosine, -sine) * transform.tiling.x, glm::dvec2(sine, cosine) * transform.tiling.y};
}

Unfolding unfold(const Mesh& mesh, std::span<const glm::vec2> uvs) {
    const Bounds<glm::vec2> bounds = boundsOf(uvs);
    // Whole squares, so that a layout within the first needs no transform.
    constexpr float rounding = 1e-4F;
    const glm::vec2 lowest = glm::floor(bounds.lowest + rounding);
    const glm::vec2 extent = glm::max(glm::ceil(bounds.highest - rounding) - lowest, 1.0F);
    std::vector<glm::vec4> places(uvs.size());
    std::ranges::transform(uvs, places.begin(), [&](glm::vec2 uv) { return glm::vec4((uv - lowest) / extent, 0, 0); });
    return {laidFlat(mesh, std::move(places)),
            {1.0 / glm::dvec2(extent), (0.0 - glm::dvec2(lowest)) / glm::dvec2(extent)}};
}

std::shared_ptr<const Mesh> inReverseOrder(const Mesh& flat) {
    std::vector indices(indicesOf(flat).rbegin(), indicesOf(flat).rend());
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        std::swap(indices[first], indices[first + 2]);
    }
    Mesh reversed = flat;
    reversed.indices = makeBlob(std::move(indices));
    return std::make_shared<const Mesh>(std::move(reversed));
}

std::shared_ptr<const Mesh> flatTile(const glm::vec2& corner) {
    return laidFlat(squareAt(corner));
}

std::shared_ptr<const Mesh> strangeTile(const glm::vec2& corner, const UvTransform& transform) {
    Geometry square = squareAt(corner);
    for (glm::vec2& uv : square.uvSets[0]) {
        for (std::size_t set = 1; set < uvSetCount; ++set) {
            square.uvSets[set].push_back(glm::vec2(uv.y, uv.x) * 0.83F + 0.11F * static_cast<float>(set));
        }
        square.colors.emplace_back(uv - corner, 0.3F, 0.4F);
        uv = glm::inverse(linearPartOf(transform)) * (glm::dvec2(uv) - transform.offset);
    }
    const glm::dmat4 shifted = glm::translate(glm::dmat4(1), glm::dvec3(0.37, -0.21, 0.59));
    nacre::transform(square, glm::scale(glm::rotate(shifted, 2.1, glm::dvec3(3, 2, 1)), glm::dvec3(1.3)));
    return laidFlat(square);
}

} // namespace nacre
