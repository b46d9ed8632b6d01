// Lays wires through menus: for the keyboard, and for the inputs that a folded box hides.
#pragma once

#include "widgets/graph/node_adder.h"

class QMenu;

namespace nacre {

class WireMenu {
    Q_DECLARE_TR_FUNCTIONS(WireMenu)

public:
    WireMenu(GraphScene& scene, QGraphicsView& view, NodeAdder& adder) : m_scene(scene), m_view(view), m_adder(adder) {}

    /// Where each output of the box could lead, and what could feed each of its inputs.
    void popUpFor(const BlockItem& item);
    /// The inputs of the box, for a wire that was dropped on it at `position`, in the scene's coordinates.
    void popUpInputs(const LooseEnd& end, const BlockItem& item, const QPointF& position);

private:
    using Port = BlockItem::Port;

    /// It closes when the material changes, so its entries may refer to boxes and ports.
    QMenu& makeMenu();
    void popUp(QMenu& menu, const QPointF& position);
    void addTargets(QMenu& menu, const BlockItem& item, const Port& output);
    void addInputs(QMenu& menu, const LooseEnd& end, const BlockItem& item);
    void addSources(QMenu& menu, const BlockItem& item, const Port& input);
    /// Greyed out, with the reason, where the wire would be refused.
    void addLink(QMenu& menu, const QString& text, const Link& link, const LooseEnd& end);
    /// With its id, where another box has the same title.
    QString nameOf(const BlockItem& item) const;

    GraphScene& m_scene;
    QGraphicsView& m_view;
    NodeAdder& m_adder;
};

} // namespace nacre
