#include "core/environment/look_up.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/environment/look_up.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nacre::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;

/// One vector holds one texel, and a spare lane. Gathering a channel of many texels instead is slower.
void sampleMany(const Panorama& panorama, std::span<const glm::vec2> places, std::span<glm::vec3> samples,
                float ceiling) {
    const simd::CappedTag<float, 4> tag;
    const auto most = simd::Set(tag, ceiling);
    const int width = panorama.width;
    const int height = panorama.height;
    const float* values = &panorama.texels[0][0];
    // The spare lane reads from the next texel, and the last has none.
    const int last = width * height - 1;
    const glm::vec4 lastTexel(panorama.texels.back(), 0);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const float x = places[index].x * static_cast<float>(width) + 0.5F;
        const float y = places[index].y * static_cast<float>(height) + 0.5F;
        const auto nextColumn = static_cast<int>(x);
        const auto nextRow = static_cast<int>(y);
        const int left = nextColumn > 0 ? nextColumn - 1 : width - 1;
        const int right = nextColumn < width ? nextColumn : 0;
        const auto across = simd::Set(tag, x - static_cast<float>(nextColumn));
        const auto down = simd::Set(tag, y - static_cast<float>(nextRow));
        glm::vec4 mixed(0);
        for (int lane = 0; lane < 3; lane += static_cast<int>(simd::Lanes(tag))) {
            const auto load = [&](std::ptrdiff_t texel) HWY_ATTR {
                return simd::Min(simd::LoadU(tag, (texel == last ? &lastTexel[0] : values + 3 * texel) + lane), most);
            };
            const auto mixAlong = [&](int row) HWY_ATTR {
                const auto first = load(row * width + left);
                return simd::MulAdd(simd::Sub(load(row * width + right), first), across, first);
            };
            const auto above = mixAlong(std::max(nextRow - 1, 0));
            const auto below = mixAlong(std::min(nextRow, height - 1));
            simd::StoreU(simd::MulAdd(simd::Sub(below, above), down, above), tag, &mixed[lane]);
        }
        samples[index] = mixed;
    }
}

void arcTangents(std::span<float> slopes) {
    constexpr std::size_t mostLanes = 16;
    const simd::CappedTag<float, mostLanes> tag;
    std::array<float, mostLanes> lanes{};
    for (std::size_t first = 0; first < slopes.size(); first += simd::Lanes(tag)) {
        const std::size_t count = std::min(simd::Lanes(tag), slopes.size() - first);
        std::copy_n(&slopes[first], count, lanes.begin());
        simd::StoreU(simd::Atan(tag, simd::LoadU(tag, lanes.data())), tag, lanes.data());
        std::copy_n(lanes.begin(), count, &slopes[first]);
    }
}

} // namespace nacre::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nacre {

HWY_EXPORT(sampleMany);
HWY_EXPORT(arcTangents);

void samplePanorama(const Panorama& panorama, std::span<const glm::vec2> places, std::span<glm::vec3> samples,
                    float ceiling) {
    HWY_DYNAMIC_DISPATCH(sampleMany)(panorama, places, samples, ceiling);
}

void takeArcTangents(std::span<float> slopes) {
    HWY_DYNAMIC_DISPATCH(arcTangents)(slopes);
}

} // namespace nacre
#endif
