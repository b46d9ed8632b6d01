// Builds the textures of a plan and sends them down the stream, a few at a time, so that memory does not grow with the
// project.
#pragma once

#include "core/pack/index_writer.h"
#include "core/texture/ktx2_writer.h"

namespace nacre {

class PackTextures {
public:
    /// Fills `parts.textureBlobs`. Images are named by their path from `folder`.
    PackTextures(PackParts& parts, Path folder);

    std::size_t count() const;
    std::set<Path> images() const;

    /// With no `stream`, it only looks for problems. `advance` is told how many more are done.
    Diagnostics build(const BuildCache& cache, PackStream* stream, const std::function<void(std::size_t)>& advance);

    /// Tells each setting of the plan where its tiles lie in their atlases.
    void placeTiles();

    /// How many textures and atlases there are of each.
    const std::map<TextureFormat, std::size_t>& formats() const { return m_formats; }

private:
    /// Tiles of one shape that wait for their atlas. Equal ones share a cell.
    struct Sheet {
        std::vector<Blob> tiles;
        std::map<TextureRecipe, int> cells;
        std::string name;
    };

    void add(const TextureRecipe& recipe, const Blob& ktx2, PackStream& stream);
    void write(const Sheet& sheet, PackStream& stream);

    PackParts& m_parts;
    Path m_folder;
    std::vector<std::vector<TextureRecipe>> m_batches;
    std::map<std::tuple<TextureFormat, int, int>, Sheet> m_sheets;
    std::map<TextureRecipe, std::pair<glm::vec2, glm::vec2>> m_cornersAndSizes;
    std::map<TextureFormat, std::size_t> m_formats;
};

} // namespace nacre
