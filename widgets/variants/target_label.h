// What the window calls each shader target.
#pragma once

#include <nacre/shading.h>

#include <QString>

#include <array>

namespace nacre {

inline QString labelOf(Target target) {
    constexpr std::array labels{"OpenGL 3.3", "Vulkan", "OpenGL ES 3.0", "Direct3D (HLSL)", "Metal"};
    return labels[static_cast<std::size_t>(target)];
}

} // namespace nacre
