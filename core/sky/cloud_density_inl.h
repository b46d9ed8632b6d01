// Reads a field of clouds at one place in each lane: base billows minus detail, shaped by the coverage map and the
// height profile (after Schneider 2015, "The Real-time Volumetric Cloudscapes of Horizon Zero Dawn").
//
// Like each _inl.h file, this is included once for each instruction set.
#if defined(NACRE_SKY_CLOUD_DENSITY) == defined(HWY_TARGET_TOGGLE)
#ifdef NACRE_SKY_CLOUD_DENSITY
#undef NACRE_SKY_CLOUD_DENSITY
#else
#define NACRE_SKY_CLOUD_DENSITY
#endif

#include "core/blocks/lanes_inl.h"
#include "core/sky/cloud_field.h"
#include "core/sky/cloud_noise.h"

#include <span>

HWY_BEFORE_NAMESPACE();
namespace nacre::HWY_NAMESPACE {

using namespace blocks::HWY_NAMESPACE;

using Vectors = std::array<Floats, 3>;

/// From the first of them. The last fills any lanes that are left.
HWY_INLINE Vectors loadVectors(std::span<const glm::vec3> vectors) {
    Vectors loaded;
    for (int axis = 0; axis < 3; ++axis) {
        std::array<float, lanes> values{};
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            values[lane] = vectors[std::min(lane, vectors.size() - 1)][axis];
        }
        loaded[axis] = LoadU(FloatTag(), values.data());
    }
    return loaded;
}

class CloudDensity {
public:
    explicit CloudDensity(const CloudField& field) : m_field(field), m_noise(cloudNoise()) {}

    const CloudShape& shape() const { return m_field.shape; }
    float coverage() const { return m_field.coverage; }

    struct Reading {
        Floats depth;     ///< About how far inside a cloud the place lies. Outside it is negative.
        Floats clearance; ///< How far a ray can go from there and meet none.
    };

    HWY_INLINE Reading read(const Vectors& place) const {
        const Floats map = mapAt(place);
        // The map lifts the billows, so that they do not repeat in rows.
        const Vectors lifted{place[0], place[1] + map * (0.3F * shape().billowSpan), place[2]};
        const Floats billows = billowsAt(lifted, shape().billowSpan, m_field.billowOrigin) * shape().billowDepth;
        const Floats layer = layerAt(place[1], billows);
        const Floats outline = Min(map * shape().mapDepth - profileAt(place[1]) - billows - m_field.level, layer);
        // Detail only takes away, so well outside it does not matter. It is steeper than the outline.
        const Mask isNear = outline > floats(-0.5F * shape().softness);
        const Floats depth =
            AllFalse(FloatTag(), isNear) ? outline : outline - IfThenElseZero(isNear, detailAt(lifted, layer));
        return {depth, Max(outline * -0.5F, depth * -0.22F)};
    }

    HWY_INLINE Floats depthAt(const Vectors& place) const { return read(place).depth; }

    HWY_INLINE Floats extinctionOf(Floats depth) const {
        return clamped(depth * (1 / shape().softness), 0, 1) * shape().extinction;
    }

    /// Along a line on which the depth changes evenly. It is exact, so long steps leave no bands.
    HWY_INLINE Floats meanExtinction(Floats firstDepth, Floats secondDepth) const {
        const Floats low = Min(firstDepth, secondDepth) * (1 / shape().softness);
        const Floats high = Max(Max(firstDepth, secondDepth) * (1 / shape().softness), low + 1e-3F);
        const Floats rampStart = clamped(low, 0, 1);
        const Floats rampEnd = clamped(high, 0, 1);
        const Floats beyondRamp = Max(high, floats(1)) - Max(low, floats(1));
        return ((rampEnd - rampStart) * (rampEnd + rampStart) * 0.5F + beyondRamp) / (high - low) * shape().extinction;
    }

private:
    /// A place along one side of a tile.
    struct Between {
        Ints texel;
        Floats past;
    };

    template <int Side>
    HWY_INLINE static Between locate(Floats position, float span, float origin) {
        const Floats texels = MulAdd(position, floats(Side / span), floats(origin * Side));
        const Floats whole = Floor(texels);
        return {toInts(whole) & ints(Side - 1), texels - whole};
    }

    HWY_INLINE static Floats blend(Floats first, Floats second, Floats share) {
        return MulAdd(second - first, share, first);
    }

    HWY_INLINE static Floats bilinear(const std::vector<std::int32_t>& tile, Ints index, Floats across, Floats down) {
        const Ints words = GatherIndex(IntTag(), tile.data(), index);
        return blend(blend(toFloats(fieldOf(words, 0, 8)), toFloats(fieldOf(words, 8, 8)), across),
                     blend(toFloats(fieldOf(words, 16, 8)), toFloats(fieldOf(words, 24, 8)), across), down);
    }

    /// From 0 to 1.
    HWY_INLINE Floats billowsAt(const Vectors& place, float span, glm::vec3 origin) const {
        constexpr int side = CloudNoise::billowSide;
        const Between x = locate<side>(place[0], span, origin.x);
        const Between y = locate<side>(place[1], span, origin.y);
        const Between z = locate<side>(place[2], span, origin.z);
        const Ints index = (z.texel * ints(side) + y.texel) * ints(side) + x.texel;
        const Ints behind = (index + ints(side * side)) & ints(side * side * side - 1);
        return blend(bilinear(m_noise.billows, index, x.past, y.past),
                     bilinear(m_noise.billows, behind, x.past, y.past), z.past) *
               (1.0F / 255);
    }

    HWY_INLINE Floats mapAt(const Vectors& place) const {
        constexpr int side = CloudNoise::mapSide;
        const Between x = locate<side>(place[0], shape().mapSpan, m_field.mapOrigin.x);
        const Between z = locate<side>(place[2], shape().mapSpan, m_field.mapOrigin.z);
        return bilinear(m_noise.coverageMap, z.texel * ints(side) + x.texel, x.past, z.past) * (1.0F / 255);
    }

    /// What the height profile takes from the depth.
    HWY_INLINE Floats profileAt(Floats altitude) const {
        constexpr float anvilStart = 0.65F;
        const Floats height = clamped((altitude - shape().base) * (1 / shape().thickness), 0, 1);
        const Floats anvil = squared(Max(height - anvilStart, floats(0)) * (1 / (1 - anvilStart)));
        return height * shape().taper - anvil * shape().anvil;
    }

    /// The depth within the layer's floor and ceiling, which the billows dent.
    HWY_INLINE Floats layerAt(Floats altitude, Floats billows) const {
        return Min((altitude - shape().base - billows * shape().sag) * shape().flatness,
                   floats(shape().base + shape().thickness) - altitude - billows * 0.5F);
    }

    /// Near the floor the billows are turned inside out, and leave wisps.
    HWY_INLINE Floats detailAt(const Vectors& place, Floats layer) const {
        const Floats billows = billowsAt(place, shape().detailSpan, m_field.detailOrigin);
        const Floats wisps = Max(floats(0.8F) - billows, floats(0));
        return blend(wisps, billows, clamped(layer * (0.8F / shape().detailDepth) - 0.3F, 0, 1)) * shape().detailDepth;
    }

    CloudField m_field;
    const CloudNoise& m_noise;
};

} // namespace nacre::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
