#include "core/texture/texture_builder.h"

#include "core/texture/ceilings.h"
#include "core/texture/compression.h"
#include "core/texture/mip_filters.h"
#include "core/texture/mip_rules.h"
#include "core/texture/texel_encoding.h"
#include "core/texture/texel_rows.h"
#include "core/texture/texture_shape.h"

#include <atomic>

namespace nacre {
namespace {

/// Makes one uncompressed texture.
class ChainBuilder {
public:
    ChainBuilder(const TextureRecipe& recipe, const TextureShape& full, const TexelRows& rows, const Image* normalMap)
        : m_recipe(recipe), m_full(full), m_stored(cappedShape(full, recipe.largestSide)),
          m_dropped(full.levels - m_stored.levels), m_rows(rows), m_writer(m_stored) {
        if (normalMap != nullptr) {
            m_lostDetail.emplace(*normalMap);
        }
    }

    Blob build() && {
        const std::uint32_t channels = findTextureFormat(m_full.format)->channels;
        if (m_recipe.role == TextureRole::Ceilings) {
            writeCeilings(channels);
        } else if (m_recipe.role == TextureRole::Normal) {
            const bool storesZ = m_recipe.passengers.empty() && m_recipe.family == TextureFamily::Raw;
            writeLevels(NormalFilter{storesZ, !m_recipe.dropsLostDetail});
        } else if (channels == 1) {
            writeLevels(PlainFilter<float>());
        } else if (channels == 2) {
            writeLevels(PlainFilter<glm::vec2>());
        } else {
            writeLevels(PlainFilter<glm::vec4>());
        }
        return std::move(m_writer).finish();
    }

private:
    template <typename Texel>
    void store(int level, int y, std::span<Texel> row) {
        encodeTexels(m_stored.format, floatsOf(row), m_writer.row(level - m_dropped, y));
    }

    /// Each level has the ceilings of its own heights, so that a ray steps further where the surface is seen smaller.
    void writeCeilings(std::uint32_t channels) {
        Raster<float> heights(m_full.width, m_full.height);
        parallelFor(heights.height,
                    [&](std::size_t y) { m_rows.read(static_cast<int>(y), heights.row(static_cast<int>(y)), 1); });
        for (int level = 0; level < m_full.levels; ++level) {
            if (level >= m_dropped) {
                forEachRowWithCeilings(heights, channels, [&](int y, std::span<float> row) { store(level, y, row); });
            }
            heights = halve(heights);
        }
    }

    template <typename Filter>
    void writeLevels(const Filter& filter) {
        using Texel = typename Filter::Texel;
        using Row = std::span<Texel>;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): a texel may be one float.
        constexpr std::size_t channels = sizeof(Texel) / sizeof(float);

        const auto storeFirstLevel = [&](int y, Row row) {
            std::vector<Texel> stored(row.size());
            std::ranges::transform(row, stored.begin(), [&](Texel texel) { return filter.storedFromFile(texel); });
            store(0, y, std::span(stored));
        };
        // Halving reads each row just once, unless their number is odd.
        const bool storesOnTheWay = m_dropped == 0 && m_full.height % 2 == 0;
        if (m_dropped == 0 && !storesOnTheWay) {
            forEachRow<Texel>(m_full.height, m_full.width, [&](int y, Row row) {
                m_rows.read(y, floatsOf(row), channels);
                storeFirstLevel(y, row);
            });
        }
        Raster<Texel> means = halve<Texel>(m_full.width, m_full.height, [&](int y, Row row) {
            m_rows.read(y, floatsOf(row), channels);
            if (storesOnTheWay) {
                storeFirstLevel(y, row);
            }
            std::ranges::transform(row, row.begin(), [](Texel texel) { return Filter::meanFromFile(texel); });
        });
        const double coverage = m_recipe.cutoff ? shareReaching(*m_recipe.cutoff, channels) : 0;
        for (int level = 1; level < m_full.levels; ++level) {
            Raster<Texel> next = halve(means);
            if (level >= m_dropped) {
                applyRules({floatsOf(std::span(means.texels)), channels, means.width, means.height}, coverage);
                forEachRow<Texel>(means.height, means.width, [&](int y, Row row) {
                    std::ranges::transform(means.row(y), row.begin(),
                                           [&](Texel mean) { return filter.storedFromMean(mean); });
                    store(level, y, row);
                });
            }
            means = std::move(next);
        }
    }

    /// Of the first level's last channel.
    double shareReaching(float cutoff, std::size_t channels) const {
        std::atomic<std::size_t> count = 0;
        forEachRow<float>(m_full.height, m_full.width * static_cast<int>(channels), [&](int y, std::span<float> row) {
            m_rows.read(y, row, channels);
            std::size_t inRow = 0;
            for (std::size_t index = channels - 1; index < row.size(); index += channels) {
                inRow += row[index] >= cutoff ? 1 : 0;
            }
            count += inRow;
        });
        return static_cast<double>(count) / m_full.width / m_full.height;
    }

    void applyRules(const Plane& red, double coverage) {
        const auto planeOf = [&](std::size_t channel) {
            return Plane{red.values.subspan(channel), red.stride, red.width, red.height};
        };
        if (m_recipe.cutoff) {
            keepCoverage(planeOf(red.stride - 1), *m_recipe.cutoff, coverage);
        }
        if (m_recipe.roughening && m_lostDetail) {
            m_lostDetail->roughen(planeOf(static_cast<std::size_t>(m_recipe.roughening->channel)),
                                  *m_recipe.roughening);
        }
    }

    const TextureRecipe& m_recipe;
    TextureShape m_full;
    TextureShape m_stored;
    int m_dropped;
    const TexelRows& m_rows;
    std::optional<LostDetail> m_lostDetail;
    Ktx2Writer m_writer;
};

} // namespace

Blob buildTexture(const Image& image, const TextureRecipe& recipe, const std::vector<const Image*>& others) {
    std::vector<const Image*> images{&image};
    std::ranges::copy(others, std::back_inserter(images));
    std::vector<ImageInfo> infos;
    std::ranges::transform(images, std::back_inserter(infos), [](const Image* source) {
        return ImageInfo{source->width, source->height, source->bitsPerChannel()};
    });
    const TextureShape shape = fullShape(recipe, infos);
    const TexelRows rows(recipe, std::span(images).first(1 + recipe.passengers.size()), {shape.width, shape.height});
    const Blob uncompressed = ChainBuilder(recipe, shape, rows, recipe.roughening ? others.back() : nullptr).build();
    return compressTexture(uncompressed, shippedFormat(recipe, shape.format));
}

Blob placeholderTexture() {
    constexpr int side = 128;
    constexpr int squareSide = 16;
    constexpr std::array<std::uint8_t, 4> magenta{255, 0, 255, 255};
    constexpr std::array<std::uint8_t, 4> darkGrey{48, 48, 48, 255};
    Bytes samples;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isEven = (x / squareSide + y / squareSide) % 2 == 0;
            std::ranges::copy(isEven ? magenta : darkGrey, std::back_inserter(samples));
        }
    }
    return buildTexture({side, side, 4, std::move(samples)}, {.srgb = true});
}

} // namespace nacre
