// The command that exports the current material as glTF.
#pragma once

class QMenu;
class QWidget;

namespace nacre {

class Document;
class JobRunner;
class Viewport;

void addGltfAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs);

} // namespace nacre
