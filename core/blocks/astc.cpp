#include "core/blocks/astc.h"

#include "core/base/parallel.h"
#include "core/blocks/astc_context.h"

#include <algorithm>
#include <numeric>

namespace nacre::blocks {
namespace {

constexpr std::size_t blocksPerJob = 128;
/// A level with fewer blocks gets the full search throughout.
constexpr std::size_t fewestSampledBlocks = 2048;
constexpr std::size_t smallestSample = 256;
constexpr std::size_t blocksPerSample = 64;
/// A block is searched again in full if the quick search leaves it this many times the mean error.
constexpr double outlierRatio = 3;
/// One decibel. If the sample loses more than that to the quick search, the level has none.
constexpr double toleratedErrorRatio = 1.259;

/// Blocks of a level, counted along its rows.
using Numbers = std::span<const std::size_t>;

class LevelEncoder {
public:
    LevelEncoder(const TextureFormatInfo& format, const Texels8& texels, std::span<std::uint8_t> blocks)
        : m_format(format), m_texels(texels), m_blocks(blocks),
          m_errors(format.bytesFor(texels.width, texels.height) / format.bytesPerBlock) {}

    void run() {
        std::vector<std::size_t> wanted(m_errors.size());
        std::iota(wanted.begin(), wanted.end(), 0);
        if (const std::optional<double> limit = wanted.size() < fewestSampledBlocks ? std::nullopt : quickLimit()) {
            search(wanted, AstcEffort::Quick);
            std::erase_if(wanted, [&](std::size_t block) { return m_errors[block] <= *limit; });
        }
        search(wanted, AstcEffort::Full);
    }

private:
    /// The error up to which a quick search's block may stay, from a sample that is searched both ways. None for a
    /// picture that needs partitions all over, such as a tartan.
    std::optional<double> quickLimit() {
        // A large prime, so that the sample is distinct and falls in step with no pattern.
        constexpr std::uint64_t stride = 2'654'435'761;
        std::vector<std::size_t> sample(std::max(smallestSample, m_errors.size() / blocksPerSample));
        for (std::size_t index = 0; index < sample.size(); ++index) {
            sample[index] = index * stride % m_errors.size();
        }
        search(sample, AstcEffort::Quick);
        std::vector<double> quick(sample.size());
        std::ranges::transform(sample, quick.begin(), [&](std::size_t block) { return m_errors[block]; });
        const double limit =
            outlierRatio * std::accumulate(quick.begin(), quick.end(), 0.0) / static_cast<double>(quick.size());
        search(sample, AstcEffort::Full);
        double full = 0;
        double mixed = 0;
        for (std::size_t index = 0; index < sample.size(); ++index) {
            full += m_errors[sample[index]];
            mixed += quick[index] <= limit ? quick[index] : m_errors[sample[index]];
        }
        return mixed <= toleratedErrorRatio * full ? std::optional(limit) : std::nullopt;
    }

    /// Encodes those blocks, and notes their errors.
    void search(Numbers blocks, AstcEffort effort) {
        parallelFor((blocks.size() + blocksPerJob - 1) / blocksPerJob, [&](std::size_t job) {
            const Numbers rest = blocks.subspan(job * blocksPerJob);
            searchRow(rest.first(std::min(blocksPerJob, rest.size())), effort);
        });
    }

    void searchRow(Numbers blocks, AstcEffort effort) {
        const std::size_t bytes = m_format.bytesPerBlock;
        const std::size_t codesAcross = std::size_t{4} * m_format.blockSide;
        const auto width = static_cast<unsigned>(blocks.size() * m_format.blockSide);
        Bytes rgba = sideBySide(blocks);
        Bytes encoded(blocks.size() * bytes);
        Bytes decoded(rgba.size());
        AstcContext context(m_format, effort);
        context.encode(rgba, width, encoded);
        context.decode(encoded, width, decoded);
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            std::copy_n(&encoded[index * bytes], bytes, &m_blocks[blocks[index] * bytes]);
            int error = 0;
            for (std::size_t start = index * codesAcross; start < rgba.size(); start += blocks.size() * codesAcross) {
                for (std::size_t at = start; at < start + codesAcross; ++at) {
                    error += (rgba[at] - decoded[at]) * (rgba[at] - decoded[at]);
                }
            }
            m_errors[blocks[index]] = error;
        }
    }

    /// The blocks' texels as one row of blocks. Past the picture's edge, the last row and column repeat.
    Bytes sideBySide(Numbers blocks) const {
        const std::size_t side = m_format.blockSide;
        const std::size_t across = m_format.blocksAlong(m_texels.width);
        const int channels = m_texels.channels;
        Bytes rgba(4 * blocks.size() * side * side);
        std::uint8_t* next = rgba.data();
        for (std::size_t y = 0; y < side; ++y) {
            for (const std::size_t block : blocks) {
                const std::size_t row = std::min<std::size_t>(block / across * side + y, m_texels.height - 1);
                for (std::size_t x = 0; x < side; ++x, next += 4) {
                    const std::size_t column = std::min<std::size_t>(block % across * side + x, m_texels.width - 1);
                    const std::uint8_t* codes = &m_texels.codes[(row * m_texels.width + column) * channels];
                    // Grey has endpoints of its own, which leave more bits for the weights.
                    std::fill_n(next, 3, channels == 1 ? *codes : 0);
                    next[3] = 255;
                    std::copy_n(codes, channels, next);
                }
            }
        }
        return rgba;
    }

    const TextureFormatInfo& m_format;
    const Texels8& m_texels;
    std::span<std::uint8_t> m_blocks;
    std::vector<int> m_errors; ///< Each block's sum of squares, after its last search.
};

} // namespace

void encodeAstc(const TextureFormatInfo& format, const Texels8& texels, std::span<std::uint8_t> blocks) {
    LevelEncoder(format, texels, blocks).run();
}

void decodeAstc(const TextureFormatInfo& format, ByteView blocks, int width, int height, std::span<std::uint8_t> rgba) {
    const std::size_t bytes = format.bytesFor(width, 1);
    const std::size_t codesInRow = std::size_t{4} * width;
    parallelFor(format.blocksAlong(height), [&](std::size_t row) {
        const std::size_t top = row * format.blockSide;
        const std::size_t rows = std::min<std::size_t>(format.blockSide, height - top);
        AstcContext(format, AstcEffort::Full)
            .decode(blocks.subspan(row * bytes, bytes), width, rgba.subspan(top * codesInRow, rows * codesInRow));
    });
}

} // namespace nacre::blocks
