// The command that saves a contact sheet of the project's materials.
#pragma once

class QMenu;
class QWidget;

namespace nacre {

class Document;
class JobRunner;
class Viewport;

void addSheetAction(QMenu& menu, QWidget& window, Document& document, Viewport& viewport, JobRunner& jobs);

} // namespace nacre
