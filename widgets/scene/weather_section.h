// The weather's controls: a section of the Scene tab, and a hint in the Material tab while the scene is dry.
#pragma once

namespace nacre {

class FeaturePanel;
class ScenePanel;
class Viewport;

void addWeatherSection(ScenePanel& panel, Viewport& viewport, FeaturePanel& features);

} // namespace nacre
