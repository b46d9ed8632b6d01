#include "core/sky/cloud_march.h"

#include "core/sky/cloud_noise.h"

#include <numbers>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sky/cloud_march.cpp"
#include <hwy/foreach_target.h>

#include "core/sky/cloud_density_inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace nacre::HWY_NAMESPACE {

/// A ray is lit at this many places, each of which stands for an equal share of full opacity.
constexpr int litPlaces = 3;
/// The optical depth at which a ray counts as stopped.
constexpr float opaqueDepth = 6;

HWY_INLINE Floats decay(Floats opticalDepth) {
    return Exp(FloatTag(), Neg(Min(opticalDepth, floats(60))));
}

/// How far along a ray that rises by `rise` it reaches that altitude. See `placeAlong`.
HWY_INLINE Floats distanceTo(float altitude, Floats rise) {
    const Floats bend = (floats(1) - squared(rise)) * (2 * altitude / cloudEarthRadius);
    return floats(2 * altitude) / (rise + Sqrt(squared(rise) + bend));
}

/// With the altitude as its Y: the ground falls away by the square of the distance over the Earth's diameter.
HWY_INLINE Vectors placeAlong(const Vectors& direction, Floats distance) {
    const Floats x = direction[0] * distance;
    const Floats z = direction[2] * distance;
    return {x, direction[1] * distance + (squared(x) + squared(z)) * (0.5F / cloudEarthRadius), z};
}

struct Passage {
    Floats opticalDepth;
    std::array<Floats, litPlaces> litDistances;
};

/// Strides while outside the clouds, and takes steps about a texel wide within them.
Passage pass(const CloudDensity& density, const Vectors& direction) {
    constexpr float stepRadians = 0.0015F;
    constexpr float moreRadiansPerKm = 0.00015F; // Haze hides what is lost far away.
    const CloudShape& shape = density.shape();
    std::array<float, litPlaces> litDepths{};
    for (int index = 0; index < litPlaces; ++index) {
        litDepths[index] = -std::log(1 - (static_cast<float>(index) + 0.5F) / litPlaces);
    }
    Passage passage{floats(0), filled<litPlaces>(0)};
    const Floats end = distanceTo(shape.base + shape.thickness, direction[1]);
    Floats distance = distanceTo(shape.base, direction[1]);
    CloudDensity::Reading here = density.read(placeAlong(direction, distance));
    for (Mask going = distance < end; !AllFalse(FloatTag(), going);) {
        const Floats leastStep =
            Max(distance * (distance * moreRadiansPerKm + stepRadians), floats(shape.detailSpan / 48));
        const Floats step = IfThenElseZero(going, Max(here.clearance, leastStep));
        const Floats depth = here.depth;
        here = density.read(placeAlong(direction, distance + step));
        const Floats next = here.depth;
        const Floats added = density.meanExtinction(depth, next) * step;
        if (const Mask adds = added > floats(0); !AllFalse(FloatTag(), adds)) {
            const Floats outside = step * clamped(depth / Min(depth - next, floats(-1e-9F)), 0, 1);
            const Floats entry = IfThenElseZero(depth < floats(0), outside);
            const Floats lengthPerDepth = (step - entry) / Max(added, floats(1e-9F));
            for (int index = 0; index < litPlaces; ++index) {
                const Floats lacking = floats(litDepths[index]) - passage.opticalDepth;
                passage.litDistances[index] =
                    pick(And(adds, lacking > floats(0)), distance + entry + Min(lacking, added) * lengthPerDepth,
                         passage.litDistances[index]);
            }
            passage.opticalDepth = passage.opticalDepth + added;
        }
        distance = distance + step;
        going = And(distance < end, passage.opticalDepth < floats(opaqueDepth));
    }
    return passage;
}

/// From a place of that depth, by steps that grow until they have gone `reach`.
template <int Steps>
HWY_INLINE Floats opticalDepthToward(const CloudDensity& density, const Vectors& place, Floats depth, glm::vec3 toward,
                                     float reach, float growth) {
    Floats total = floats(0);
    float before = 0;
    float distance = reach / std::pow(growth, static_cast<float>(Steps - 1));
    for (int step = 0; step < Steps; ++step) {
        const glm::vec3 offset = toward * distance;
        const Floats next = density.depthAt({place[0] + offset.x, place[1] + offset.y, place[2] + offset.z});
        total = total + density.meanExtinction(depth, next) * (distance - before);
        depth = next;
        before = distance;
        distance *= growth;
    }
    return total;
}

/// Henyey and Greenstein 1941.
HWY_INLINE Floats phaseLobe(Floats cosine, float asymmetry) {
    const Floats base = cosine * (-2 * asymmetry) + (1 + asymmetry * asymmetry);
    return floats((1 - asymmetry * asymmetry) / (4 * std::numbers::pi_v<float>)) / (base * Sqrt(base));
}

/// A forward lobe, for the silver lining, and a weak backward one. `focus` below 1 widens both.
HWY_INLINE Floats phase(Floats cosine, float focus) {
    return phaseLobe(cosine, 0.85F * focus) * 0.8F + phaseLobe(cosine, -0.3F * focus) * 0.2F;
}

/// The share of light that diffuses through a slab which absorbs nothing, by the two-stream approximation.
HWY_INLINE Floats diffusedThrough(Floats opticalDepth) {
    constexpr float asymmetry = 0.85F;
    return floats(1) / (opticalDepth * (0.75F * (1 - asymmetry)) + 1.0F);
}

/// A deck is thinner, and so brighter, at the seams between the lumps of its underside. The mean is about 1.
HWY_INLINE Floats seamsAt(Floats altitude, const CloudShape& shape) {
    const float relief = shape.sag * shape.billowDepth + shape.detailDepth / shape.flatness;
    const Floats height = (altitude - shape.base) * (1 / relief);
    return Min(Max(height * 2.6F - 0.4F, floats(0.35F)), Max(floats(3) - height, floats(1)));
}

struct Shares {
    Floats sun;
    Floats sky;
    Floats ground;
};

/// What a place scatters toward the viewer. Light that was scattered a few times is single scattering again, with less
/// extinction and wider lobes (Wrenninge, Kulla and Lundqvist 2013, "Oz: The Great and Volumetric"). The rest diffuses.
Shares lightAt(const CloudDensity& density, const Vectors& place, glm::vec3 toLight, Floats cosine) {
    const CloudShape& shape = density.shape();
    const Floats depth = density.depthAt(place);
    const float reach = std::min(0.8F * shape.thickness / std::max(toLight.y, 0.01F), shape.mapSpan / 16);
    const Floats toSun = opticalDepthToward<7>(density, place, depth, toLight, reach, 2.2F);
    const Floats above = opticalDepthToward<4>(density, place, depth, {0, 1, 0}, 0.6F * shape.thickness, 3);
    const glm::vec3 downward = glm::normalize(glm::vec3(toLight.x, -0.25F, toLight.z));
    const Floats below = opticalDepthToward<3>(density, place, depth, downward, 0.12F * shape.billowSpan, 3);

    const Floats fewTimes = phase(cosine, 1) * decay(toSun) + phase(cosine, 0.6F) * decay(toSun * 0.3F) * 0.9F;
    // Near an edge there is little cloud around to gather diffuse light from, so edges are dark.
    const Floats gathered = floats(1) - decay((toSun + above + below) * 0.25F) * 0.6F;
    // A single cloud loses most of that through its sides. A closed deck is a slab, and passes it all down.
    // `above` spans only part of the slab.
    const float closed = 0.8F * density.coverage() * density.coverage();
    const Floats diffused = diffusedThrough(toSun) * (0.09F * (1 - closed)) +
                            diffusedThrough(above * 1.5F) * seamsAt(place[1], shape) *
                                (closed * std::max(toLight.y, 0.0F) * std::numbers::inv_pi_v<float>);
    const Floats manyTimes = (decay(toSun * 0.2F) * 0.18F + diffused) * gathered;
    return {fewTimes + manyTimes, diffusedThrough(above) * 0.95F, diffusedThrough(below * 3.0F) * 0.55F};
}

std::vector<CloudTexel> marchRays(const CloudField& field, glm::vec3 toLight, std::span<const glm::vec3> directions) {
    const CloudDensity density(field);
    const float leastTransmittance = std::exp(-opaqueDepth);
    std::vector<CloudTexel> texels(directions.size());
    for (std::size_t first = 0; first < directions.size(); first += lanes) {
        const Vectors direction = loadVectors(directions.subspan(first));
        const Passage passage = pass(density, direction);
        const Floats opacity =
            Min((floats(1) - decay(passage.opticalDepth)) * (1 / (1 - leastTransmittance)), floats(1));
        const Floats cosine = direction[0] * toLight.x + direction[1] * toLight.y + direction[2] * toLight.z;
        Shares sum{floats(0), floats(0), floats(0)};
        Floats distance = floats(0);
        for (int index = 0; index < litPlaces; ++index) {
            const Floats weight = clamped(opacity - static_cast<float>(index) / litPlaces, 0, 1.0F / litPlaces);
            if (AllTrue(FloatTag(), weight == floats(0))) {
                break;
            }
            const Shares shares = lightAt(density, placeAlong(direction, passage.litDistances[index]), toLight, cosine);
            sum = {sum.sun + shares.sun * weight, sum.sky + shares.sky * weight, sum.ground + shares.ground * weight};
            distance = distance + passage.litDistances[index] * weight;
        }
        const std::array results{spill(floats(1) - opacity), spill(sum.sun), spill(sum.sky), spill(sum.ground),
                                 spill(distance)};
        for (std::size_t lane = 0; lane < std::min(lanes, texels.size() - first); ++lane) {
            texels[first + lane] = {results[0][lane], results[1][lane], results[2][lane], results[3][lane],
                                    results[4][lane]};
        }
    }
    return texels;
}

std::vector<float> extinctionsAt(const CloudField& field, std::span<const glm::vec3> places) {
    const CloudDensity density(field);
    std::vector<float> values(places.size() + lanes);
    for (std::size_t first = 0; first < places.size(); first += lanes) {
        const Vectors place = loadVectors(places.subspan(first));
        StoreU(density.extinctionOf(density.depthAt(place)), FloatTag(), &values[first]);
    }
    values.resize(places.size());
    return values;
}

} // namespace nacre::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nacre {

HWY_EXPORT(marchRays);
HWY_EXPORT(extinctionsAt);

std::vector<CloudTexel> marchCloudRays(const CloudField& field, glm::vec3 toLight,
                                       std::span<const glm::vec3> directions) {
    return HWY_DYNAMIC_DISPATCH(marchRays)(field, toLight, directions);
}

std::vector<float> cloudExtinctionsAt(const CloudField& field, std::span<const glm::vec3> places) {
    return HWY_DYNAMIC_DISPATCH(extinctionsAt)(field, places);
}

} // namespace nacre
#endif
