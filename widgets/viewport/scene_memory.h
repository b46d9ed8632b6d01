// Keeps each project's scene between two runs, in the user's settings.
#pragma once

#include "core/document/document.h"

namespace nacre {

class Viewport;

/// The mesh, the light, the effects and the camera, but no view that inspects.
void rememberScene(const Viewport& viewport, const Document& document);

/// Changes nothing in a project that has none. A mesh or a panorama that has gone gives way to the usual one.
void recallScene(Viewport& viewport, const Document& document);

} // namespace nacre
