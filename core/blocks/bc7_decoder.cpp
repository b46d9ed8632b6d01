// Reads BC7 blocks, in all eight modes.
#include "core/blocks/bc7_format.h"
#include "core/blocks/words.h"

#include <utility>

namespace nacre::blocks {
namespace {

class BitReader {
public:
    explicit BitReader(const std::uint8_t* code) : m_low(readWord(code)), m_high(readWord(code + 8)) {}

    int take(int bits) {
        const int value = fieldOf(m_low, 0, bits);
        m_low = m_low >> bits | m_high << 1 << (63 - bits);
        m_high >>= bits;
        return value;
    }

private:
    std::uint64_t m_low;
    std::uint64_t m_high;
};

/// Two for each subset.
using Endpoints = std::array<std::array<int, 4>, 6>;
using Weights = std::array<int, blockTexels>;

Endpoints readEndpoints(BitReader& reader, const Bc7Mode& mode) {
    const std::array bits{mode.colorBits, mode.colorBits, mode.colorBits, mode.alphaBits};
    Endpoints endpoints{};
    for (int channel = 0; channel < 4; ++channel) {
        for (int end = 0; end < 2 * mode.subsets; ++end) {
            endpoints[end][channel] = reader.take(bits[channel]);
        }
    }
    int parity = 0;
    for (int end = 0; end < 2 * mode.subsets; ++end) {
        if (mode.parity != Parity::PerSubset || end % 2 == 0) {
            parity = reader.take(mode.parityBits());
        }
        for (int channel = 0; channel < 4; ++channel) {
            int& value = endpoints[end][channel];
            value = bits[channel] == 0 ? 255
                                       : widen(value << mode.parityBits() | parity, bits[channel] + mode.parityBits());
        }
    }
    return endpoints;
}

Weights readWeights(BitReader& reader, int indexBits, int anchors) {
    Weights weights{};
    for (int texel = 0; texel < blockTexels; ++texel) {
        weights[texel] = bc7Weight(reader.take(indexBits - fieldOf(anchors, texel, 1)), indexBits);
    }
    return weights;
}

} // namespace

void decodeBc7(const std::uint8_t* code, int /*channel*/, Block& block) {
    if (code[0] == 0) {
        block.fill(0); // A reserved mode.
        return;
    }
    const int number = std::countr_zero(code[0]);
    const Bc7Mode& mode = bc7Modes[number];
    BitReader reader(code);
    reader.take(number + 1);
    const Bc7Partition& partition = bc7Partitions[mode.subsets - 1][reader.take(mode.partitionBits)];
    const int loneChannel = (reader.take(mode.hasLoneChannel() ? 2 : 0) + 3) % 4;
    const bool selector = reader.take(mode.hasSelector() ? 1 : 0) != 0;
    const Endpoints endpoints = readEndpoints(reader, mode);

    int anchors = 0;
    for (int subset = 0; subset < mode.subsets; ++subset) {
        anchors |= 1 << partition.anchors[subset];
    }
    Weights colorWeights = readWeights(reader, mode.indexBits, anchors);
    Weights alphaWeights = mode.hasLoneChannel() ? readWeights(reader, mode.secondIndexBits, anchors) : colorWeights;
    if (selector) {
        std::swap(colorWeights, alphaWeights);
    }
    std::array places{0, 1, 2, 3};
    std::swap(places[loneChannel], places[alphaChannel]);
    for (int texel = 0; texel < blockTexels; ++texel) {
        const int subset = fieldOf(partition.members[1], texel, 1) + 2 * fieldOf(partition.members[2], texel, 1);
        for (int channel = 0; channel < 4; ++channel) {
            const int weight = (channel == alphaChannel ? alphaWeights : colorWeights)[texel];
            const int value = bc7Blend(endpoints[2 * subset][channel], endpoints[2 * subset + 1][channel], weight);
            block[texel] = withChannel(block[texel], places[channel], value);
        }
    }
}

} // namespace nacre::blocks
