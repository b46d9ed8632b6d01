// A draw that covers its target, at the far plane.
#pragma once

#include "core/stage/frame.h"

namespace nacre {

Draw fullScreen(const Program& program, Bindings bindings);

} // namespace nacre
