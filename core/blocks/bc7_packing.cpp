#include "core/blocks/bc7_packing.h"

#include "core/blocks/words.h"

#include <algorithm>
#include <utility>

namespace nacre::blocks {
namespace {

/// Each mode's function is unrolled, so that every position is a constant.
class BitWriter {
public:
    void put(std::uint64_t value, int bits) {
        m_words[m_position / 64] |= value << (m_position % 64);
        if (m_position < 64 && m_position + bits > 64) {
            m_words[1] |= value >> (64 - m_position);
        }
        m_position += bits;
    }

    void writeTo(std::uint8_t* code) const {
        writeWord(code, m_words[0]);
        writeWord(code + 8, m_words[1]);
    }

private:
    std::array<std::uint64_t, 2> m_words{};
    int m_position = 0;
};

/// For each partition and subset, all the bits of its texels' indices.
template <int Subsets, int IndexBits>
constexpr auto indexMasks = [] {
    std::array<std::array<std::uint64_t, Subsets>, bc7PartitionCount> masks{};
    for (int number = 0; number < bc7PartitionCount; ++number) {
        for (int subset = 0; subset < Subsets; ++subset) {
            for (int texel = 0; texel < blockTexels; ++texel) {
                const int isMember = fieldOf(bc7Partitions[Subsets - 1][number].members[subset], texel, 1);
                masks[number][subset] |= (isMember * lowBits(IndexBits)) << (IndexBits * texel);
            }
        }
    }
    return masks;
}();

constexpr int topBitOf(int texel, int indexBits) {
    return (texel + 1) * indexBits - 1;
}

/// Turns a line round if need be, so that a bit of its indices is 0 and need not be stored.
Bc7Line withBitClear(const Bc7Line& line, int bit, std::uint64_t indexMask) {
    const std::uint64_t turn = 0 - ((line.indices >> bit) & 1);
    const auto difference = static_cast<std::uint32_t>((line.low ^ line.high) & turn);
    return {line.low ^ difference, line.high ^ difference, line.indices ^ (indexMask & turn)};
}

std::uint64_t withoutBit(std::uint64_t word, int bit) {
    const std::uint64_t below = (std::uint64_t{1} << bit) - 1;
    return (word & below) | ((word >> 1) & ~below);
}

template <int Mode, std::size_t Count>
[[gnu::always_inline]] inline void putEndpoints(BitWriter& writer, const std::array<std::uint32_t, Count>& endpoints) {
    constexpr Bc7Mode mode = bc7Modes[Mode];
    for (int channel = 0; channel < (mode.alphaBits > 0 ? 4 : 3); ++channel) {
        const int bits = channel == alphaChannel ? mode.alphaBits : mode.colorBits;
        std::uint64_t fields = 0;
        for (std::size_t end = 0; end < Count; ++end) {
            fields |= ((endpoints[end] >> (8 * channel + 8 - bits)) & lowBits(bits)) << (bits * end);
        }
        writer.put(fields, bits * static_cast<int>(Count));
    }
    if constexpr (mode.parity != Parity::None) {
        for (std::size_t end = 0; end < Count; end += mode.parity == Parity::PerSubset ? 2 : 1) {
            writer.put(fieldOf(endpoints[end], 7 - mode.colorBits, 1), 1);
        }
    }
}

template <int Mode>
void packSubsets(const Bc7Block& block, std::uint8_t* code) {
    constexpr Bc7Mode mode = bc7Modes[Mode];
    std::array<std::uint32_t, std::size_t{2} * mode.subsets> endpoints{};
    std::array<int, 3> droppedBits{};
    std::uint64_t indices = 0;
    for (int subset = 0; subset < mode.subsets; ++subset) {
        const int anchor = subset == 0 ? 0 : bc7Partitions[mode.subsets - 1][block.shape].anchors[subset];
        droppedBits[subset] = topBitOf(anchor, mode.indexBits);
        const Bc7Line line = withBitClear(block.lines[subset], droppedBits[subset],
                                          indexMasks<mode.subsets, mode.indexBits>[block.shape][subset]);
        endpoints[2 * subset] = line.low;
        endpoints[2 * subset + 1] = line.high;
        indices |= line.indices;
    }
    // From the top down, so that the bits still to be dropped stay where they are.
    if constexpr (mode.subsets > 1) {
        indices = withoutBit(indices, std::max(droppedBits[1], droppedBits[2]));
    }
    if constexpr (mode.subsets > 2) {
        indices = withoutBit(indices, std::min(droppedBits[1], droppedBits[2]));
    }
    BitWriter writer;
    writer.put(1U << Mode, Mode + 1);
    writer.put(block.shape, mode.partitionBits);
    putEndpoints<Mode>(writer, endpoints);
    writer.put(withoutBit(indices, droppedBits[0]), blockTexels * mode.indexBits - mode.subsets);
    writer.writeTo(code);
}

template <int Mode>
void packLoneChannel(const Bc7Block& block, std::uint8_t* code) {
    constexpr Bc7Mode mode = bc7Modes[Mode];
    constexpr std::array indexBits{mode.indexBits, mode.secondIndexBits};
    std::array<Bc7Line, 2> lines{block.lines[block.selector ? 1 : 0], block.lines[block.selector ? 0 : 1]};
    for (int set = 0; set < 2; ++set) {
        lines[set] = withBitClear(lines[set], topBitOf(0, indexBits[set]), lowBits(blockTexels * indexBits[set]));
    }
    // The lone channel is stored in alpha's place, and alpha in its place.
    std::array endpoints{lines[0].low | lines[1].low, lines[0].high | lines[1].high};
    for (std::uint32_t& end : endpoints) {
        end = withChannel(withChannel(end, block.shape, channelOf(end, alphaChannel)), alphaChannel,
                          channelOf(end, block.shape));
    }
    BitWriter writer;
    writer.put(1U << Mode, Mode + 1);
    writer.put((block.shape + 1) % 4, 2);
    writer.put(block.selector ? 1 : 0, mode.hasSelector() ? 1 : 0);
    putEndpoints<Mode>(writer, endpoints);
    for (int set = 0; set < 2; ++set) {
        writer.put(withoutBit(lines[set].indices, topBitOf(0, indexBits[set])), blockTexels * indexBits[set] - 1);
    }
    writer.writeTo(code);
}

/// For each 8-bit value, two 7-bit endpoints that give it a third of the way along.
constexpr auto endpointsAround = [] {
    std::array<std::pair<int, int>, 256> pairs{};
    for (int apart = 2; apart >= 0; --apart) {
        for (int code = 0; code + apart < 128; ++code) {
            const int one = widen(code, 7);
            const int other = widen(code + apart, 7);
            pairs[bc7Blend(one, other, bc7Weight(1, 2))] = {one, other};
            pairs[bc7Blend(other, one, bc7Weight(1, 2))] = {other, one};
        }
    }
    return pairs;
}();

} // namespace

void packBc7(const Bc7Block& block, std::uint8_t* code) {
    static constexpr std::array packers{packSubsets<0>,     packSubsets<1>,     packSubsets<2>, packSubsets<3>,
                                        packLoneChannel<4>, packLoneChannel<5>, packSubsets<6>, packSubsets<7>};
    packers[block.mode](block, code);
}

Bc7Block solidBc7(std::uint32_t color) {
    constexpr std::uint64_t allAtIndexOne = 0x55555555;
    Bc7Line line{0, 0, allAtIndexOne};
    for (int channel = 0; channel < 3; ++channel) {
        const auto [low, high] = endpointsAround[channelOf(color, channel)];
        line.low = withChannel(line.low, channel, low);
        line.high = withChannel(line.high, channel, high);
    }
    return {.mode = 5, .shape = alphaChannel, .lines = {line, {color & opaqueAlpha, color & opaqueAlpha}}};
}

} // namespace nacre::blocks
