// The game's own geometry, in the form that Nacre's shaders read.
#pragma once

#include <nacre/mesh.h>

namespace hockey {

/// Each is centred on the origin, and the table's top is at height 0. UVs are projected from above.
struct Shapes {
    Shapes();

    nacre::Mesh table;
    nacre::Mesh cabinet;
    nacre::Mesh rail; ///< The one at +x, from post to post.
    nacre::Mesh post;
    nacre::Mesh crossbar;
    nacre::Mesh puck;
    nacre::Mesh mallet;
    nacre::Mesh square; ///< Level, from -1 to 1.
    nacre::Mesh screen; ///< A triangle that covers clip space.
};

} // namespace hockey
