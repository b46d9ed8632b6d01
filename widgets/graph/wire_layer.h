// All the wires of the graph, as one item behind the boxes.
#pragma once

#include "core/graph/links.h"
#include "widgets/graph/wire_path.h"

#include <QGraphicsItem>

namespace nacre {

struct DrawnWire {
    Link link; ///< Empty for a wire that is being dragged.
    WirePath path;
    ValueType carried = ValueType::Number;
    ValueType wanted = ValueType::Number; ///< The wire takes on its colour toward its end.
    bool lit = false;
    bool faint = false;
};

class WireLayer : public QGraphicsItem {
public:
    WireLayer();

    const std::vector<DrawnWire>& wires() const { return m_wires; }
    void setWires(std::vector<DrawnWire> wires);
    /// The wire that crosses `area` nearest to its middle.
    const DrawnWire* wireAcross(const QRectF& area) const;

    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override { return {}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::vector<DrawnWire> m_wires;
    QRectF m_bounds;
};

} // namespace nacre
