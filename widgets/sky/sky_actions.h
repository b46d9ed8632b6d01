// The sky in the window's menus: the names of its presets, and saving it as a panorama.
#pragma once

#include "core/sky/sky_presets.h"

#include <QString>

class QMenu;
class QWidget;

namespace nacre {

class Document;
class JobRunner;
class Viewport;

QString labelOf(SkyPreset preset);

/// It is enabled while the viewport shows the sky.
void addSaveSkyAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs);

} // namespace nacre
