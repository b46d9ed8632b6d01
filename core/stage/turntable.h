// Turns the mesh in its lighting.
#pragma once

#include "core/stage/view.h"

#include <nacre/mesh.h>

namespace nacre {

/// The view that shows the mesh turned anticlockwise about its centre, seen from above. In truth the camera, the lamps
/// and the environment go round the other way, so that whatever was baked or painted on the mesh stays in place.
View onTurntable(View view, const Mesh& mesh, float degrees);

} // namespace nacre
