// The commands that convert a material to the other workflow, and that apply measured presets.
#pragma once

class QMenu;
class QWidget;

namespace nacre {

class Document;
class JobRunner;
class Viewport;

void addSurfaceActions(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs);

} // namespace nacre
