// What the mouse does between a press and a release in the graph.
#pragma once

#include "widgets/graph/graph_scene.h"

#include <QCoreApplication>

namespace nacre {

class GraphDrag {
    Q_DECLARE_TR_FUNCTIONS(GraphDrag)

public:
    /// Shown beside the pointer.
    struct Hint {
        QString text;
        bool isRefusal = false;
    };

    GraphDrag() = default;
    GraphDrag(const GraphDrag&) = delete;
    GraphDrag& operator=(const GraphDrag&) = delete;
    virtual ~GraphDrag() = default;

    /// Positions are in the scene's coordinates.
    virtual Hint moveTo(const QPointF& position, Qt::KeyboardModifiers modifiers) = 0;
    /// Where it was last moved to.
    virtual void finish() = 0;
    virtual void cancel() = 0;
    /// If so, it must end when the material changes under it.
    virtual bool holdsItems() const { return true; }
};

/// The end that a wire still has, while its other end is on no port.
struct LooseEnd {
    std::optional<Wire> source;
    std::optional<InputAddress> target;
    ValueType type = ValueType::Number;
    std::optional<InputAddress> takenFrom; ///< Where it led before it was picked up.
};

/// Asks where a wire is to end that was dropped at a position: on a folded box, or with none on the canvas.
using AskForEnd = std::function<void(const LooseEnd&, const QPointF&, const BlockItem* folded)>;

/// From a port. On an input that is wired, it picks that wire up.
std::unique_ptr<GraphDrag> dragWire(GraphScene& scene, const BlockItem& item, const BlockItem::Port& port,
                                    AskForEnd ask);
/// A lone node with no wires goes into the wire that it is dropped on.
std::unique_ptr<GraphDrag> dragSelection(GraphScene& scene, const QPointF& start);
std::unique_ptr<GraphDrag> dragFrameCorner(GraphScene& scene, FrameItem& frame, const QPointF& start);
std::unique_ptr<GraphDrag> dragNumber(GraphScene& scene, const BlockItem& item, const BlockItem::Port& port,
                                      const QPointF& start);

} // namespace nacre
