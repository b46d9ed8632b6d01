// Carries a frame out in Vulkan as a game would. All that it knows of a shader comes from the pack's reflection.
#pragma once

#include "core/stage/frame.h"
#include "tests/pack/vulkan_device.h"

#include <nacre/reflection.h>

namespace nacre::test {

using ProgramKey = std::pair<std::uint64_t, std::uint64_t>;
using Reflections = std::map<ProgramKey, Reflection>;

inline ProgramKey keyOf(const Program& program) {
    return {program.vertex.hash, program.fragment.hash};
}

/// The scene, linear and sampled once. As is usual in Vulkan, and unlike OpenGL, its first row is the top one.
std::vector<glm::vec4> drawValues(VulkanDevice& device, const Reflections& reflections, const Frame& frame);

/// The tone-mapped picture in RGBA8. Its first row is the bottom one, so that its samples lie where OpenGL's do.
Bytes drawPicture(VulkanDevice& device, const Reflections& reflections, const Frame& frame);

} // namespace nacre::test
