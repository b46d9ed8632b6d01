#include "core/flow/flow_map.h"

#include <glm/gtc/type_ptr.hpp>

#include <cstring>
#include <utility>

namespace nacre {
namespace {

constexpr float restSteps = FlowTexel::restByte * FlowTexel::stepsPerByte;
constexpr float stepsAtFullSpeed = (FlowTexel::restByte - 1) * FlowTexel::stepsPerByte;
constexpr float mostSteps = restSteps + stepsAtFullSpeed;

} // namespace

FlowTexel FlowTexel::fromBytes(glm::u8vec4 bytes) {
    return {glm::ivec2(bytes) * stepsPerByte, {bytes.b, bytes.a}};
}

glm::u8vec4 FlowTexel::bytes() const {
    return {(glm::ivec2(redGreen) + stepsPerByte / 2) / stepsPerByte, blueAlpha};
}

glm::vec2 FlowTexel::velocity() const {
    return (glm::vec2(redGreen) - restSteps) / stepsAtFullSpeed;
}

void FlowTexel::setVelocity(glm::vec2 velocity) {
    redGreen = glm::clamp(velocity * stepsAtFullSpeed + restSteps, 0.0F, mostSteps) + 0.5F;
}

TexelRectangle TileGrid::rectangleOf(int tile) const {
    const glm::ivec2 first = glm::ivec2(tile % columns(), tile / columns()) * flowTileSide;
    return {first, glm::min(first + flowTileSide, size)};
}

FlowMap::FlowMap(glm::ivec2 size) : m_grid{size}, m_tiles(m_grid.count(), std::make_shared<const Tile<FlowTexel>>()) {}

FlowMap::FlowMap(glm::ivec2 size, ByteView rgba) : m_grid{size} {
    for (int index = 0; index < m_grid.count(); ++index) {
        auto tile = std::make_shared<Tile<FlowTexel>>();
        forEachTexel(m_grid.rectangleOf(index), [&](glm::ivec2 texel) {
            const std::size_t offset = (static_cast<std::size_t>(texel.y) * size.x + texel.x) * sizeof(glm::u8vec4);
            (*tile)[TileGrid::placeInTile(texel)] = FlowTexel::fromBytes(glm::make_vec4(&rgba[offset]));
        });
        m_tiles.push_back(std::move(tile));
    }
}

glm::vec2 FlowMap::velocityAt(glm::vec2 uv) const {
    return at(m_grid.wrap(glm::fract(uv) * glm::vec2(size()))).velocity();
}

Bytes FlowMap::rgba(const TexelRectangle& rectangle) const {
    Bytes bytes(sizeof(glm::u8vec4) * rectangle.size().x * rectangle.size().y);
    std::uint8_t* next = bytes.data();
    forEachTexel(rectangle, [&](glm::ivec2 texel) {
        const glm::u8vec4 value = at(texel).bytes();
        std::memcpy(next, &value, sizeof value);
        next += sizeof value;
    });
    return bytes;
}

FlowTiles FlowMap::exchange(const FlowTiles& tiles) {
    FlowTiles previous;
    for (const auto& [index, tile] : tiles) {
        previous.emplace(index, std::exchange(m_tiles[index], tile));
    }
    return previous;
}

} // namespace nacre
