// A render state in Qt3D's terms.
#pragma once

#include <nacre/render_state.h>

#include <Qt3DRender/QRenderState>

#include <vector>

namespace nacre {

/// New nodes, which the caller gives a parent.
std::vector<Qt3DRender::QRenderState*> makeRenderStates(const RenderState& state);

} // namespace nacre
