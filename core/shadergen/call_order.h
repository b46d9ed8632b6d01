// The order in which a program's calls run.
#pragma once

#include "core/shadergen/shader_graph.h"

namespace nacre {

/// For a stable sort: the vertex stage's calls come first, and then the others by hook. A vertex is placed in the
/// maps before it is moved in the world.
inline int rankOf(const StepCall& call) {
    const Hook hook = call.step->hook;
    if (call.inVertexStage) {
        return hook == Hook::Vertex ? -3 : hook == Hook::Coordinates ? -2 : -1;
    }
    return static_cast<int>(hook);
}

} // namespace nacre
