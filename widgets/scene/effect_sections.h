// The Scene tab's sections for anti-aliasing, bloom, ambient occlusion and depth of field.
#pragma once

namespace nacre {

class ScenePanel;
class Viewport;

void addEffectSections(ScenePanel& panel, Viewport& viewport);

} // namespace nacre
