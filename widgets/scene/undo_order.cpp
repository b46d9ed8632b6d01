#include "widgets/scene/undo_order.h"

#include "widgets/theme/text.h"

#include <QUndoGroup>
#include <QUndoStack>

#include <algorithm>

namespace nacre {

UndoOrder::UndoOrder(QUndoGroup& materials, QUndoStack& scene)
    : QObject(&scene), m_materials(materials), m_scene(scene) {
    m_undo.setIconText(tr("Undo"));
    m_redo.setIconText(tr("Redo"));
    m_undo.setShortcut(QKeySequence::Undo);
    m_redo.setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    connect(&m_undo, &QAction::triggered, this, [this] { move(Direction::Back); });
    connect(&m_redo, &QAction::triggered, this, [this] { move(Direction::Forward); });
    connect(&materials, &QUndoGroup::activeStackChanged, this, [this](QUndoStack* stack) {
        watch(stack);
        showSteps();
    });
    // An edit to several materials also leaves steps in histories that have never been current. Those came earlier.
    connect(&scene, &QUndoStack::indexChanged, this, [this] {
        for (QUndoStack* stack : m_materials.stacks()) {
            watch(stack);
        }
    });
    watch(&scene);
    watch(materials.activeStack());
    showSteps();
}

void UndoOrder::watch(QUndoStack* stack) {
    if (stack == nullptr || m_records.contains(stack)) {
        return;
    }
    noteMove(*stack);
    connect(stack, &QUndoStack::indexChanged, this, [this, stack] {
        noteMove(*stack);
        showSteps();
    });
    connect(stack, &QObject::destroyed, this, [this, stack] { m_records.erase(stack); });
}

void UndoOrder::noteMove(const QUndoStack& stack) {
    Record& record = m_records[&stack];
    record.movedAt.resize(stack.count());
    const int before = std::exchange(record.index, stack.index());
    // Where the index stays, a gesture has added to the last step.
    const int first = before == record.index ? std::max(before - 1, 0) : std::min(before, record.index);
    const int end = std::min(std::max(before, record.index), stack.count());
    std::fill(record.movedAt.begin() + first, record.movedAt.begin() + end, ++m_clock);
}

QUndoStack* UndoOrder::nextToMove(Direction direction) const {
    const auto movedAt = [&](const QUndoStack* stack) -> std::uint64_t {
        const auto found = m_records.find(stack);
        if (found == m_records.end()) {
            return 0;
        }
        const auto& [index, moments] = found->second;
        const int step = direction == Direction::Back ? index - 1 : index;
        return step >= 0 && step < std::min(stack->count(), static_cast<int>(moments.size())) ? moments[step] : 0;
    };
    QUndoStack* latest = std::ranges::max({&m_scene, m_materials.activeStack()}, {}, movedAt);
    return movedAt(latest) > 0 ? latest : nullptr;
}

void UndoOrder::move(Direction direction) {
    if (QUndoStack* stack = nextToMove(direction)) {
        direction == Direction::Back ? stack->undo() : stack->redo();
    }
    // A redo that fails drops its step, and leaves the index as it was.
    showSteps();
}

void UndoOrder::showSteps() {
    const QUndoStack* back = nextToMove(Direction::Back);
    const QUndoStack* forward = nextToMove(Direction::Forward);
    m_undo.setEnabled(back != nullptr);
    m_redo.setEnabled(forward != nullptr);
    m_undo.setText(back == nullptr ? tr("Undo") : tr("Undo %1").arg(plainMenuText(back->undoText())));
    m_redo.setText(forward == nullptr ? tr("Redo") : tr("Redo %1").arg(plainMenuText(forward->redoText())));
}

} // namespace nacre
