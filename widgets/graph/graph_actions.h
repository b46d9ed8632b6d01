// The graph's commands, with their keys, their menu and their tool bar.
#pragma once

#include "core/jobs/job.h"
#include "widgets/graph/node_adder.h"
#include "widgets/graph/selection_commands.h"
#include "widgets/graph/wire_menu.h"

class QKeyEvent;

namespace nacre {

class GraphView;

class GraphActions : public QObject {
    Q_OBJECT

public:
    GraphActions(GraphScene& scene, GraphView& view);

    NodeAdder& adder() { return m_adder; }
    WireMenu& wireMenu() { return m_wireMenu; }
    FrameCommands& frames() { return m_frames; }

    /// Null if the key is none of the graph's.
    QAction* actionFor(const QKeyEvent& event) const;
    /// For whatever lies at `position`, in the scene's coordinates.
    void fillMenu(QMenu& menu, const QPointF& position);
    QWidget* makeToolBar(QWidget* parent);

Q_SIGNALS:
    void jobWanted(const QString& status, const QString& failureTitle, const nacre::Job& job);
    void reported(const QString& status);

private:
    using Test = std::function<bool(const GraphSelection&)>;

    QAction* add(const QString& text, const QList<QKeySequence>& keys, Test applies, const std::function<void()>& run);
    void addEditing();
    void addArranging();
    void addStepping();
    /// Selects the next box that way.
    void step(const QPointF& direction);
    void toggleFolds();
    void updateEnabled();
    void bake();

    GraphScene& m_scene;
    GraphView& m_view;
    NodeAdder m_adder;
    WireMenu m_wireMenu;
    FrameCommands m_frames;
    SelectionCommands m_commands;
    std::vector<std::pair<QAction*, Test>> m_actions;
    QAction* m_search = nullptr;
    QAction* m_layOut = nullptr;
    QAction* m_fold = nullptr;
    QAction* m_fit = nullptr;
    QAction* m_pictures = nullptr;
    QList<QAction*> m_onCanvas;
    QList<QAction*> m_onSelection;
    QList<QAction*> m_aligning;
};

} // namespace nacre
