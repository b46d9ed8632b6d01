// Draws the environment behind the model.
#pragma once

#include "core/stage/camera.h"
#include "core/stage/frame.h"

namespace nacre {

/// The viewer program that shows this environment.
std::string backgroundProgramFor(const Environment& environment);

/// `block` is the frame's, with its fog.
Draw backgroundDraw(const Scene& scene, const View& view, const Camera& camera, const FrameBlock& block);

} // namespace nacre
