#include "core/texture/atlas.h"

#include "core/texture/texture_shape.h"

#include <bit>

namespace nacre {
namespace {

constexpr int largestSheetSide = 2048;
/// As in sampleTile of shaders/lib/inputs.glsl.
constexpr int smallestTileSide = 4;

} // namespace

std::size_t atlasCapacity(const TextureShape& tile, int largestSide) {
    const auto halves = [](int side) {
        return side >= smallestTileSide && side <= largestTileSide && std::has_single_bit(static_cast<unsigned>(side));
    };
    const int sheetSide = largestSide > 0 ? std::min(largestSide, largestSheetSide) : largestSheetSide;
    const std::size_t along = sheetSide / std::max(tile.width, tile.height);
    return halves(tile.width) && halves(tile.height) ? along * along : 1;
}

Atlas joinTiles(const std::vector<Blob>& tiles) {
    if (tiles.size() == 1) {
        return {tiles.front()};
    }
    const auto count = static_cast<int>(tiles.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const glm::ivec2 grid(columns, (count + columns - 1) / columns);
    const TextureShape tile = shapeOf(orThrow(readKtx2(tiles.front())));
    const auto levels =
        static_cast<int>(std::bit_width(static_cast<unsigned>(std::min(tile.width, tile.height) / smallestTileSide)));
    Ktx2Writer writer({tile.format, tile.width * grid.x, tile.height * grid.y, levels});
    for (int cell = 0; cell < grid.x * grid.y; ++cell) {
        // Spare cells repeat the last tile, as zeros are not a valid block in every format.
        const Texture texture = orThrow(readKtx2(tiles[std::min(cell, count - 1)]));
        for (int number = 0; number < levels; ++number) {
            const TextureLevel& level = texture.levels[number];
            const std::size_t rowBytes = texture.format->bytesFor(level.width, 1);
            const auto rows = static_cast<int>(texture.format->blocksAlong(level.height));
            for (int row = 0; row < rows; ++row) {
                std::copy_n(level.texels + row * rowBytes, rowBytes,
                            &writer.row(number, cell / grid.x * rows + row)[cell % grid.x * rowBytes]);
            }
        }
    }
    return {std::move(writer).finish(), grid};
}

} // namespace nacre
