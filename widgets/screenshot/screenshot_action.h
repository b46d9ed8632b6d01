// The command that saves the viewport's picture at any size, or the frames of a turntable.
#pragma once

class QMenu;
class QWidget;

namespace nacre {

class Document;
class JobRunner;
class Viewport;

void addScreenshotAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs);

} // namespace nacre
