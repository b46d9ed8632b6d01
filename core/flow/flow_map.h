// A flow map as a value. Its texels lie in tiles that are shared between copies and never change, so an undo step or
// the drawing thread's copy holds only pointers, and what differs between two copies is found without reading texels.
#pragma once

#include "core/base/bytes.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <array>
#include <map>

namespace nacre {

/// Red and green have eight more bits than the file, so that dabs too weak to change a byte add up.
struct FlowTexel {
    static constexpr int restByte = 128;
    static constexpr int stepsPerByte = 256;

    glm::u16vec2 redGreen{restByte * stepsPerByte};
    glm::u8vec2 blueAlpha{0, 255};

    static FlowTexel fromBytes(glm::u8vec4 bytes);
    glm::u8vec4 bytes() const;

    /// Toward +U and +V, from -1 to 1.
    glm::vec2 velocity() const;
    void setVelocity(glm::vec2 velocity);

    bool operator==(const FlowTexel&) const = default;
};

/// From `first` up to, but without, `end`.
struct TexelRectangle {
    glm::ivec2 first{0};
    glm::ivec2 end{0};

    glm::ivec2 size() const { return end - first; }
    bool operator==(const TexelRectangle&) const = default;
};

inline constexpr int flowTileSide = 32;
template <typename Value>
using Tile = std::array<Value, static_cast<std::size_t>(flowTileSide) * flowTileSide>;
using FlowTile = std::shared_ptr<const Tile<FlowTexel>>;
/// By tile index.
using FlowTiles = std::map<int, FlowTile>;

/// How texels fall into tiles, which are numbered row by row.
struct TileGrid {
    glm::ivec2 size{0}; ///< In texels.

    int columns() const { return (size.x + flowTileSide - 1) / flowTileSide; }
    int count() const { return tileOf(size - 1) + 1; }
    int tileOf(glm::ivec2 texel) const { return texel.y / flowTileSide * columns() + texel.x / flowTileSide; }
    static int placeInTile(glm::ivec2 texel) { return texel.y % flowTileSide * flowTileSide + texel.x % flowTileSide; }
    /// Cut off at the map's edges.
    TexelRectangle rectangleOf(int tile) const;
    /// The texel of the map that a repeating sampler reads for `texel`.
    glm::ivec2 wrap(glm::ivec2 texel) const { return (texel % size + size) % size; }

    bool operator==(const TileGrid&) const = default;
};

class FlowMap {
public:
    /// At rest.
    explicit FlowMap(glm::ivec2 size);
    /// Rows run from the top down.
    FlowMap(glm::ivec2 size, ByteView rgba);

    const TileGrid& grid() const { return m_grid; }
    glm::ivec2 size() const { return m_grid.size; }

    const FlowTexel& at(glm::ivec2 texel) const {
        return (*m_tiles[m_grid.tileOf(texel)])[TileGrid::placeInTile(texel)];
    }
    /// Of the texel that holds `uv`. The map repeats.
    glm::vec2 velocityAt(glm::vec2 uv) const;
    Bytes rgba(const TexelRectangle& rectangle) const;
    Bytes rgba() const { return rgba({{0, 0}, size()}); }

    const FlowTile& tile(int index) const { return m_tiles[index]; }
    /// Returns the tiles that were there.
    FlowTiles exchange(const FlowTiles& tiles);

    /// By which tiles they hold, not by what those hold.
    bool operator==(const FlowMap&) const = default;

private:
    TileGrid m_grid;
    std::vector<FlowTile> m_tiles;
};

/// Calls `visit(texel)` row by row.
template <typename Visitor>
void forEachTexel(const TexelRectangle& rectangle, Visitor visit) {
    for (int y = rectangle.first.y; y < rectangle.end.y; ++y) {
        for (int x = rectangle.first.x; x < rectangle.end.x; ++x) {
            visit(glm::ivec2(x, y));
        }
    }
}

} // namespace nacre
