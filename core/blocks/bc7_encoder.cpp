// BC7. Every block is fitted with one line. Those that it serves badly are queued for the modes that their statistics
// favour, so that a whole vector of blocks is always fitted in the same mode.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blocks/bc7_encoder.cpp"
#include <hwy/foreach_target.h>

#include "core/blocks/bc7_forecast_inl.h"
#include "core/blocks/bc7_line_inl.h"
#include "core/blocks/bc7_packing.h"

#include <vector>

HWY_BEFORE_NAMESPACE();
namespace nacre::blocks::HWY_NAMESPACE {
namespace {

// A block's error, as a sum of squares, above which more modes are looked at: about 47 dB and 39 dB for three channels.
constexpr float worthTwoLines = 56;
constexpr float worthRareShapes = 400;
/// The two-line partitions that follow are stripes, checks and spots, which few blocks want.
constexpr int commonPartitions = 32;
/// A mode is fitted if its forecast is within this factor of the best (alpha comes in clumps, which mislead them),
template <int Channels>
constexpr float closeCall = Channels == 3 ? 1.1F : 2.0F;
/// and below this share of the error that the block has.
constexpr float leastGain = 0.9F;

/// Blocks that wait for the same work.
class Queue {
public:
    explicit Queue(std::size_t capacity) : m_numbers(capacity + lanes), m_shapes(capacity + lanes) {}

    HWY_INLINE void push(Mask wanted, Ints numbers, Ints shapes) {
        const auto mask = RebindMask(IntTag(), wanted);
        StoreU(Compress(numbers, mask), IntTag(), &m_numbers[m_size]);
        StoreU(Compress(shapes, mask), IntTag(), &m_shapes[m_size]);
        m_size += CountTrue(IntTag(), mask);
    }

    void push(std::size_t number) { m_numbers[m_size++] = static_cast<std::int32_t>(number); }

    /// One vector's worth. Spare lanes hold some other block, whose result is dropped.
    struct Batch {
        Ints numbers;
        Ints shapes;
        Mask used;
    };

    HWY_INLINE Batch from(std::size_t first) const {
        const Mask used = FirstN(FloatTag(), std::min(lanes, m_size - first));
        return {pick(used, LoadU(IntTag(), &m_numbers[first]), ints(0)),
                pick(used, LoadU(IntTag(), &m_shapes[first]), ints(0)), used};
    }

    std::size_t size() const { return m_size; }

private:
    std::vector<std::int32_t> m_numbers;
    std::vector<std::int32_t> m_shapes;
    std::size_t m_size = 0;
};

struct Variant {
    int mode = 0;
    bool selector = false;
};

/// The lines of a vector of blocks, on their way to the packer.
class Fitted {
public:
    /// `shifts` are the places of the line's channels in a texel, and `fixed` is added to both ends.
    template <int Channels>
    HWY_INLINE void add(const Line<Channels>& line, const std::array<Ints, Channels>& shifts, int indexBits,
                        std::uint32_t fixed = 0) {
        Ints low = ints(static_cast<int>(fixed));
        Ints high = low;
        for (int channel = 0; channel < Channels; ++channel) {
            low = low | toInts(line.ends.low[channel]) << shifts[channel];
            high = high | toInts(line.ends.high[channel]) << shifts[channel];
        }
        Spilled& spilled = m_lines[m_count++];
        StoreU(low, IntTag(), spilled.low.data());
        StoreU(high, IntTag(), spilled.high.data());
        StoreU(line.indices[0], IntTag(), spilled.firstIndices.data());
        StoreU(line.indices[1], IntTag(), spilled.lastIndices.data());
        spilled.halfWidth = 8 * indexBits;
    }

    HWY_INLINE void copyLane(std::size_t lane, Bc7Block& block) const {
        for (std::size_t index = 0; index < m_count; ++index) {
            const Spilled& line = m_lines[index];
            block.lines[index] = {static_cast<std::uint32_t>(line.low[lane]),
                                  static_cast<std::uint32_t>(line.high[lane]),
                                  joinHalves(line.firstIndices[lane], line.lastIndices[lane], line.halfWidth)};
        }
    }

private:
    struct Spilled {
        std::array<std::int32_t, lanes> low, high, firstIndices, lastIndices;
        int halfWidth;
    };

    std::array<Spilled, 3> m_lines;
    std::size_t m_count = 0;
};

/// Encodes opaque blocks as three channels, or the others as four.
template <int Channels>
class ModeSearch {
public:
    ModeSearch(Blocks blocks, Output output) : m_blocks(blocks), m_output(output), m_errors(blocks.size(), huge) {}

    void encode(const Queue& blocks) {
        fit({6}, blocks);
        tryTwoLines(worseThan(worthTwoLines, blocks));
        if constexpr (opaque) {
            tryRareShapes(worseThan(worthRareShapes, blocks));
        }
    }

private:
    static constexpr bool opaque = Channels == 3;

    HWY_INLINE Floats errorsOf(const Queue::Batch& batch) const {
        return GatherIndex(FloatTag(), m_errors.data(), batch.numbers);
    }

    Queue worseThan(float error, const Queue& blocks) const {
        Queue worse(blocks.size());
        for (std::size_t first = 0; first < blocks.size(); first += lanes) {
            const Queue::Batch batch = blocks.from(first);
            worse.push(And(batch.used, errorsOf(batch) > floats(error)), batch.numbers, batch.shapes);
        }
        return worse;
    }

    HWY_INLINE static Forecast forecast(const PartitionRanker::Choice& choice, const Bc7Mode& mode) {
        return {errorOf<Channels>(choice.spread, mode.colorBits, mode.parity, mode.indexBits), choice.partition};
    }

    /// Queues each block for the variants that promise about the least error, if that beats what it has.
    template <std::size_t Count>
    HWY_INLINE void enqueue(const Queue::Batch& batch, const std::array<Forecast, Count>& forecasts,
                            std::vector<Queue>& queues) const {
        Floats least = floats(huge);
        for (const Forecast& each : forecasts) {
            least = Min(least, each.error);
        }
        const Floats bar = Min(least * closeCall<Channels>, errorsOf(batch) * leastGain);
        for (std::size_t index = 0; index < queues.size(); ++index) {
            queues[index].push(And(batch.used, forecasts[index].error <= bar), batch.numbers,
                               toInts(forecasts[index].shape));
        }
    }

    void tryTwoLines(const Queue& blocks) {
        constexpr std::array<Variant, 5> variants{{{4, false}, {4, true}, {5}, {opaque ? 1 : 7}, {3}}};
        std::vector queues(opaque ? 5 : 4, Queue(blocks.size()));
        for (std::size_t first = 0; first < blocks.size(); first += lanes) {
            const Queue::Batch batch = blocks.from(first);
            const Texels<Channels> texels = loadTexels<Channels>(m_blocks, batch.numbers);
            const Moments<Channels> moments = momentsOf<Channels>(texels, AllTexels());
            const LoneChannels<Channels> lone(moments);
            PartitionRanker ranker;
            ranker.prepare<Channels>(texels, moments);
            const PartitionRanker::Choice split = opaque ? ranker.best<2>(0, commonPartitions, indexLoss(3))
                                                         : ranker.best<2>(0, bc7PartitionCount, indexLoss(2));
            enqueue(batch,
                    std::array{lone.forecast(bc7Modes[4], false), lone.forecast(bc7Modes[4], true),
                               lone.forecast(bc7Modes[5], false), forecast(split, bc7Modes[variants[3].mode]),
                               forecast(split, bc7Modes[opaque ? 3 : 7])},
                    queues);
        }
        for (std::size_t index = 0; index < queues.size(); ++index) {
            fit(variants[index], queues[index]);
        }
    }

    /// Three lines, and two in the less common partitions.
    void tryRareShapes(const Queue& blocks) {
        std::vector queues(4, Queue(blocks.size()));
        for (std::size_t first = 0; first < blocks.size(); first += lanes) {
            const Queue::Batch batch = blocks.from(first);
            const Texels<Channels> texels = loadTexels<Channels>(m_blocks, batch.numbers);
            PartitionRanker ranker;
            ranker.prepare<Channels>(texels, momentsOf<Channels>(texels, AllTexels()));
            const PartitionRanker::Choice split = ranker.best<2>(commonPartitions, bc7PartitionCount, indexLoss(3));
            enqueue(batch,
                    std::array{forecastThree(ranker, bc7Modes[0]), forecast(split, bc7Modes[1]),
                               forecastThree(ranker, bc7Modes[2]), forecast(split, bc7Modes[3])},
                    queues);
        }
        for (int mode = 0; mode < std::ssize(queues); ++mode) {
            fit({mode}, queues[mode]);
        }
    }

    HWY_INLINE static Forecast forecastThree(const PartitionRanker& ranker, const Bc7Mode& mode) {
        return forecast(ranker.best<3>(0, 1 << mode.partitionBits, indexLoss(mode.indexBits)), mode);
    }

    HWY_NOINLINE void fit(Variant variant, const Queue& blocks) {
        const Bc7Mode& mode = bc7Modes[variant.mode];
        for (std::size_t first = 0; first < blocks.size(); first += lanes) {
            const Queue::Batch batch = blocks.from(first);
            const Texels<Channels> texels = loadTexels<Channels>(m_blocks, batch.numbers);
            Fitted fitted;
            const Floats error = mode.hasLoneChannel() ? fitLoneChannel(texels, variant, batch.shapes, fitted)
                                                       : fitSubsets(texels, mode, batch.shapes, fitted);
            keepBetter(variant, batch, fitted, error);
        }
    }

    HWY_INLINE static Floats fitSubsets(const Texels<Channels>& texels, const Bc7Mode& mode, Ints partitions,
                                        Fitted& fitted) {
        const Precision precision{mode.colorBits + mode.parityBits(), mode.indexBits, mode.parity,
                                  opaque && mode.alphaBits > 0};
        std::array<Ints, Channels> shifts;
        for (int channel = 0; channel < Channels; ++channel) {
            shifts[channel] = ints(8 * channel);
        }
        const Ints rows = partitions * ints(sizeof(Bc7Partition));
        Floats error = floats(0);
        for (int subset = 0; subset < mode.subsets; ++subset) {
            const std::int32_t* members = &bc7Partitions[mode.subsets - 1][0].members[subset];
            const Line<Channels> line =
                mode.subsets == 1
                    ? fitLine<Channels>(texels, AllTexels(), precision)
                    : fitLine<Channels>(texels, SomeTexels{GatherOffset(IntTag(), members, rows)}, precision);
            fitted.add<Channels>(line, shifts, mode.indexBits, opaque ? opaqueAlpha : 0);
            error += line.error;
        }
        return error;
    }

    HWY_INLINE static Floats fitLoneChannel(const Texels<Channels>& texels, Variant variant, Ints loneChannel,
                                            Fitted& fitted) {
        Texels<Channels - 1> others;
        Texels<1> lone;
        std::array<Ints, Channels - 1> shifts;
        for (int texel = 0; texel < blockTexels; ++texel) {
            lone[texel][0] = texels[texel][0];
        }
        for (int channel = 0; channel < Channels - 1; ++channel) {
            const Mask before = RebindMask(FloatTag(), ints(channel) < loneChannel);
            shifts[channel] = pick(before, ints(8 * channel), ints(8 * channel + 8));
            for (int texel = 0; texel < blockTexels; ++texel) {
                others[texel][channel] = pick(before, texels[texel][channel], texels[texel][channel + 1]);
                lone[texel][0] = pick(before, texels[texel][channel + 1], lone[texel][0]);
            }
        }
        const Bc7Mode& mode = bc7Modes[variant.mode];
        const Precision ofOthers{mode.colorBits, variant.selector ? mode.secondIndexBits : mode.indexBits};
        const Precision ofLone{mode.alphaBits, variant.selector ? mode.indexBits : mode.secondIndexBits};
        const Line<Channels - 1> othersLine = fitLine<Channels - 1>(others, AllTexels(), ofOthers);
        const Line<1> loneLine = fitLine<1>(lone, AllTexels(), ofLone);
        fitted.add<Channels - 1>(othersLine, shifts, ofOthers.indexBits, opaque ? opaqueAlpha : 0);
        fitted.add<1>(loneLine, {loneChannel << 3}, ofLone.indexBits);
        return othersLine.error + loneLine.error;
    }

    HWY_INLINE void keepBetter(Variant variant, const Queue::Batch& batch, const Fitted& fitted, Floats error) {
        const auto numbers = spill(batch.numbers);
        const auto shapes = spill(batch.shapes);
        const auto errors = spill(error);
        std::array<std::uint8_t, 8> better{};
        StoreMaskBits(FloatTag(), And(batch.used, error < errorsOf(batch)), better.data());
        Bc7Block block{variant.mode, variant.selector};
        for (std::uint64_t left = readWord(better.data()); left != 0; left &= left - 1) {
            const int lane = std::countr_zero(left);
            m_errors[numbers[lane]] = errors[lane];
            block.shape = shapes[lane];
            fitted.copyLane(lane, block);
            packBc7(block, m_output[numbers[lane]]);
        }
    }

    Blocks m_blocks;
    Output m_output;
    std::vector<float> m_errors;
};

} // namespace

void encodeBc7Lanes(Blocks blocks, Output output) {
    Queue opaque(blocks.size());
    Queue translucent(blocks.size());
    for (std::size_t number = 0; number < blocks.size(); ++number) {
        std::uint32_t inAll = ~0U;
        std::uint32_t inAny = 0;
        for (const std::uint32_t texel : blocks[number]) {
            inAll &= texel;
            inAny |= texel;
        }
        if (inAll == inAny) {
            packBc7(solidBc7(inAll), output[number]);
        } else {
            (inAll >= opaqueAlpha ? opaque : translucent).push(number);
        }
    }
    ModeSearch<3>(blocks, output).encode(opaque);
    ModeSearch<4>(blocks, output).encode(translucent);
}

} // namespace nacre::blocks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nacre::blocks {

HWY_EXPORT(encodeBc7Lanes);

void encodeBc7(Blocks blocks, int /*channel*/, Output output) {
    HWY_DYNAMIC_DISPATCH(encodeBc7Lanes)(blocks, output);
}

} // namespace nacre::blocks
#endif
