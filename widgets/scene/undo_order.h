// Undo and Redo over two histories, the current material's and the scene's, in the order in which things were done.
#pragma once

#include <QAction>

#include <map>
#include <vector>

class QUndoGroup;
class QUndoStack;

namespace nacre {

class UndoOrder : public QObject {
    Q_OBJECT

public:
    /// The scene's history owns it.
    UndoOrder(QUndoGroup& materials, QUndoStack& scene);

    QList<QAction*> actions() { return {&m_undo, &m_redo}; }

private:
    enum class Direction { Back, Forward };

    struct Record {
        int index = 0;
        std::vector<std::uint64_t> movedAt; ///< By step: when it was last done or undone.
    };

    void watch(QUndoStack* stack);
    void noteMove(const QUndoStack& stack);
    /// The history whose next step that way has moved last. Null if neither has one.
    QUndoStack* nextToMove(Direction direction) const;
    void move(Direction direction);
    void showSteps();

    QUndoGroup& m_materials;
    QUndoStack& m_scene;
    std::map<const QUndoStack*, Record> m_records;
    std::uint64_t m_clock = 0;
    QAction m_undo;
    QAction m_redo;
};

} // namespace nacre
