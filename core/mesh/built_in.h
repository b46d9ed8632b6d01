// The built-in meshes. Each lies within about the unit sphere, and has positions, normals and one UV set.
#pragma once

#include "core/mesh/geometry.h"

namespace nacre {

Geometry makeSphere();
Geometry makePlane();
Geometry makeCube();
Geometry makeCylinder();

/// A pearl in an open shell, on a turned pedestal.
Geometry makeShaderBall();

/// A square of fabric, with two sides, draped over an unseen sphere.
Geometry makeCloth();

} // namespace nacre
