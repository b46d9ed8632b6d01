// What can be done to the selected boxes.
#pragma once

#include "widgets/graph/frame_commands.h"

namespace nacre {

class SelectionCommands {
    Q_DECLARE_TR_FUNCTIONS(SelectionCommands)

public:
    SelectionCommands(GraphScene& scene, const FrameCommands& frames) : m_scene(scene), m_frames(frames) {}

    void selectAll();
    /// Removes nodes and frames, and switches features off.
    /// Asks first where instances would lose their changes to those nodes.
    void remove(QWidget& window);
    void copy();
    void cut(QWidget& window);
    /// With the clip's corner at `position`.
    void paste(const QPointF& position);
    /// The copies keep the wires that enter them.
    void duplicate();
    void toggleMuted();
    void align(Alignment alignment);
    /// Of the selection, or of everything if that is one box or none.
    void layOut();

    /// Asks for a name, and saves the nodes as one of the project's.
    void group(QWidget& window);
    void ungroup();
    /// The one selected node, if it is a subgraph.
    const BlockItem* selectedSubgraph() const;

private:
    void removeAll(QWidget& window, const GraphSelection& selection, const QString& label);
    /// False if the artist would rather keep them.
    bool takeFromInstances(QWidget& window, const std::set<std::string>& nodes, const QString& label, Gesture gesture);
    void insert(const QString& label, const Material& clip, const glm::dvec2& offset);
    /// Fits each frame around the new `places` of its boxes, and moves both clear of all others.
    std::map<std::string, GraphFrame> carryFrames(Places& places) const;
    bool holdsInherited(const GraphSelection& selection) const;

    GraphScene& m_scene;
    const FrameCommands& m_frames;
};

} // namespace nacre
