#include "core/stage/quads.h"

#include "core/base/bytes.h"

namespace nacre {

std::shared_ptr<const Mesh> meshOfQuads(std::span<const Quad> quads) {
    constexpr std::size_t verticesPerQuad = 4;
    constexpr std::array<std::size_t, indicesPerQuad> triangles{0, 1, 2, 2, 1, 3};
    std::vector<glm::vec3> places(quads.size() * verticesPerQuad);
    std::vector<glm::vec2> corners(places.size());
    std::vector<glm::vec4> traits(places.size());
    for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
        places[vertex] = quads[vertex / verticesPerQuad].place;
        corners[vertex] = {vertex % 2, vertex / 2 % 2};
        traits[vertex] = quads[vertex / verticesPerQuad].traits;
    }
    std::vector<std::uint32_t> indices(quads.size() * indicesPerQuad);
    for (std::size_t index = 0; index < indices.size(); ++index) {
        indices[index] =
            static_cast<std::uint32_t>(index / indicesPerQuad * verticesPerQuad + triangles[index % indicesPerQuad]);
    }
    const MeshPart all{0, static_cast<std::uint32_t>(indices.size())};
    return std::make_shared<const Mesh>(Mesh{"quads",
                                             {{Attribute::Position, makeBlob(std::move(places))},
                                              {Attribute::Uv0, makeBlob(std::move(corners))},
                                              {Attribute::Color, makeBlob(std::move(traits))}},
                                             makeBlob(std::move(indices)),
                                             {all}});
}

} // namespace nacre
