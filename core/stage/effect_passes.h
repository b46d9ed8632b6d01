// The passes between a frame's scene and its picture.
#pragma once

#include "core/stage/camera.h"
#include "core/stage/frame.h"

namespace nacre {

/// A fragment stage of shaders/effects, which goes with the vertex stage post/screen.
struct EffectProgram {
    std::vector<std::string> files; ///< The last holds `main`.
    std::string defines;

    /// Among a scene's viewer programs.
    std::string name() const { return files.back() + '\n' + defines; }
};

/// None where the scene is only multisampled and resolved.
std::vector<EffectProgram> effectProgramsFor(const View& view);

/// Those that apply to the kind of view.
Effects effectiveEffects(const View& view);

/// Pixels of a portion are right only this far inside those of its sides that lie within the picture.
int portionMargin(const View& view);
/// Portions fit each other where their origins are multiples of this. The margin is one.
int portionAlignment(const View& view);

/// `frame` is the view's without effects, and `whole` the camera of its whole picture.
void addEffects(Frame& frame, const Scene& scene, const View& view, const Camera& whole, const FrameBlock& lighting);

} // namespace nacre
