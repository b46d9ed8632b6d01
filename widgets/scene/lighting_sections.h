// The Scene tab's sections for set-ups, the lamps, the environment and the ground.
#pragma once

namespace nacre {

class Document;
class ScenePanel;
class Viewport;

void addLightingSections(ScenePanel& panel, const Document& document, Viewport& viewport);

} // namespace nacre
