// The Scene tab's sections for the procedural sky and its clouds.
#pragma once

namespace nacre {

class ScenePanel;
class Viewport;

void addSkySections(ScenePanel& panel, Viewport& viewport);

} // namespace nacre
