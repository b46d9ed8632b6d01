// Adds nodes and features through the search: alone, at the end of a wire, or into one.
#pragma once

#include "widgets/graph/graph_drag.h"

class QGraphicsView;

namespace nacre {

class NodeAdder {
    Q_DECLARE_TR_FUNCTIONS(NodeAdder)

public:
    NodeAdder(GraphScene& scene, QGraphicsView& view) : m_scene(scene), m_view(view) {}

    /// Positions are in the scene's coordinates.
    void search(const QPointF& position);
    void searchFor(const LooseEnd& end, const QPointF& position);
    void searchInto(const DrawnWire& wire, const QPointF& position);
    void addReroute(const DrawnWire& wire, const QPointF& position);

private:
    /// Adds the node with its wires, and returns its id.
    using Wiring = std::function<std::string(MaterialEditor&, const Definition&, const Node&)>;

    void popUp(const std::vector<const Definition*>& offered, const QString& prompt, const QPointF& corner,
               const QPointF& pointer, const Wiring& wiring);
    std::vector<const Definition*> nodesWhere(const std::function<bool(const Definition&)>& suits) const;
    void add(const Definition& type, const Inputs& preset, const QPointF& corner, const Wiring& wiring);

    GraphScene& m_scene;
    QGraphicsView& m_view;
};

} // namespace nacre
