// The Scene tab's list of the model's parts, with their materials.
#pragma once

namespace nacre {

class Document;
class ScenePanel;
class Viewport;

void addModelSection(ScenePanel& panel, Document& document, Viewport& viewport);

} // namespace nacre
