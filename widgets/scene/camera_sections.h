// The Scene tab's sections for the camera and the turntable.
#pragma once

namespace nacre {

class Document;
class ScenePanel;
class Viewport;

void addCameraSections(ScenePanel& panel, const Document& document, Viewport& viewport);

} // namespace nacre
