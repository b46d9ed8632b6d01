// Triangles that stop rays, held by Embree.
#pragma once

#include <glm/glm.hpp>

#include <bitset>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>

struct RTCSceneTy;

namespace nacre {

class Occluders {
public:
    static constexpr std::size_t raysAtOnce = 64;

    /// Copies both. Throws Error if Embree cannot run, or runs out of memory.
    Occluders(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices);

    /// Which of the rays meet a triangle, on either face. Ray i runs along `axes * directions[i]`, for `reach` times
    /// that vector. Safe on any thread.
    std::bitset<raysAtOnce> stop(const glm::vec3& origin, const glm::mat3& axes,
                                 std::span<const glm::vec3, raysAtOnce> directions,
                                 float reach = std::numeric_limits<float>::infinity()) const;

private:
    std::shared_ptr<RTCSceneTy> m_scene;
};

} // namespace nacre
