// The History tab: the steps of the current material beside those of the scene.
#pragma once

class QUndoGroup;
class QUndoStack;
class QWidget;

namespace nacre {

QWidget* makeHistoryPanel(QUndoGroup& materials, QUndoStack& scene);

} // namespace nacre
