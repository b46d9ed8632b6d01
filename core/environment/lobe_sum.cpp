#include "core/environment/lobe_sum.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/environment/lobe_sum.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nacre::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;

TileVectors sumLobe(std::span<const Light* const> lights, const TileVectors& normals, float alpha) {
    const simd::CappedTag<float, tileTexels> tag;
    // With (N.H)^2 = (1 + N.L) / 2, GGX is proportional to 1 / (offset + slope N.L)^2.
    const auto offset = simd::Set(tag, 1 + alpha * alpha);
    const auto slope = simd::Set(tag, alpha * alpha - 1);
    const auto zero = simd::Zero(tag);

    TileVectors means{};
    for (std::size_t first = 0; first < tileTexels; first += simd::Lanes(tag)) {
        const auto normalX = simd::LoadU(tag, &normals[0][first]);
        const auto normalY = simd::LoadU(tag, &normals[1][first]);
        const auto normalZ = simd::LoadU(tag, &normals[2][first]);
        auto red = zero;
        auto green = zero;
        auto blue = zero;
        auto total = zero;
        for (const Light* light : lights) {
            auto cosine = simd::Mul(normalX, simd::Set(tag, light->direction.x));
            cosine = simd::MulAdd(normalY, simd::Set(tag, light->direction.y), cosine);
            cosine = simd::MulAdd(normalZ, simd::Set(tag, light->direction.z), cosine);
            const auto root = simd::MulAdd(slope, cosine, offset);
            const auto weight = simd::Div(simd::Max(cosine, zero), simd::Mul(root, root));
            red = simd::MulAdd(weight, simd::Set(tag, light->power.r), red);
            green = simd::MulAdd(weight, simd::Set(tag, light->power.g), green);
            blue = simd::MulAdd(weight, simd::Set(tag, light->power.b), blue);
            total = simd::MulAdd(weight, simd::Set(tag, light->solidAngle), total);
        }
        simd::StoreU(simd::Div(red, total), tag, &means[0][first]);
        simd::StoreU(simd::Div(green, total), tag, &means[1][first]);
        simd::StoreU(simd::Div(blue, total), tag, &means[2][first]);
    }
    return means;
}

} // namespace nacre::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nacre {

HWY_EXPORT(sumLobe);

TileVectors meanUnderLobe(std::span<const Light* const> lights, const TileVectors& normals, float alpha) {
    return HWY_DYNAMIC_DISPATCH(sumLobe)(lights, normals, alpha);
}

} // namespace nacre
#endif
