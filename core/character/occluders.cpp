#include "core/character/occluders.h"

#include "core/base/diagnostic.h"

#include <embree3/rtcore.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace nacre {
namespace {

void throwOnError(RTCDevice device) {
    if (const RTCError error = rtcGetDeviceError(device); error != RTC_ERROR_NONE) {
        throw Error({},
                    error == RTC_ERROR_OUT_OF_MEMORY
                        ? "there is not enough memory to bake the mesh's visibility"
                        : fmt::format("Embree cannot bake the mesh's visibility: error {}", fmt::underlying(error)));
    }
}

template <typename Value>
void fill(RTCDevice device, RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::span<const Value> values) {
    constexpr std::size_t stride = 12; // Of a position and of a triangle alike.
    void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, stride, values.size_bytes() / stride);
    throwOnError(device);
    std::ranges::copy(values, static_cast<Value*>(buffer));
}

} // namespace

Occluders::Occluders(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices) {
    const std::shared_ptr<RTCDeviceTy> device(rtcNewDevice(nullptr), rtcReleaseDevice);
    throwOnError(device.get());
    const std::shared_ptr<RTCGeometryTy> geometry(rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE),
                                                  rtcReleaseGeometry);
    // A scene keeps its geometry alive, but it lets go of the device before it has finished with it.
    m_scene.reset(rtcNewScene(device.get()), [device](RTCScene scene) { rtcReleaseScene(scene); });
    throwOnError(device.get());
    fill(device.get(), geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, positions);
    fill(device.get(), geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, indices);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(m_scene.get(), geometry.get());
    // A robust walk skips no triangle that a ray meets, so the answers do not depend on how threads built the tree.
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcCommitScene(m_scene.get());
    throwOnError(device.get());
}

std::bitset<Occluders::raysAtOnce> Occluders::stop(const glm::vec3& origin, const glm::mat3& axes,
                                                   std::span<const glm::vec3, raysAtOnce> directions,
                                                   float reach) const {
    std::array<RTCRay, raysAtOnce> rays{};
    std::ranges::transform(directions, rays.begin(), [&](const glm::vec3& local) {
        const glm::vec3 direction = axes * local;
        return RTCRay{.org_x = origin.x,
                      .org_y = origin.y,
                      .org_z = origin.z,
                      .dir_x = direction.x,
                      .dir_y = direction.y,
                      .dir_z = direction.z,
                      .tfar = reach,
                      .mask = ~0U};
    });
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcOccluded1M(m_scene.get(), &context, rays.data(), raysAtOnce, sizeof(RTCRay));

    std::bitset<raysAtOnce> stopped;
    for (std::size_t ray = 0; ray < raysAtOnce; ++ray) {
        stopped[ray] = rays[ray].tfar < 0;
    }
    return stopped;
}

} // namespace nacre
