// The flags of `nacre render` that name saved lighting, effects or cameras, or add a ground.
#pragma once

#include "app/options/command_line.h"
#include "core/shading/scene_builder.h"
#include "core/stage/orbit_camera.h"

namespace nacre {

std::vector<OptionSpec> withSetupOptions(std::vector<OptionSpec> own);

/// Lights the view and the request, with --env, the sky's flags and the set-ups of the operand's project. Other flags
/// win over a set-up. The camera, if one was named, is to be aimed once the mesh is loaded.
std::optional<OrbitCamera> useSetups(const Arguments& arguments, View& view, SceneRequest& request);

/// Those of the set-up that --effects names, under the effects' own flags. --lighting brings none.
Effects chosenEffects(const Arguments& arguments);

} // namespace nacre
