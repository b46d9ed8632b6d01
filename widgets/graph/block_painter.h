// Paints a box of the graph.
#pragma once

#include "widgets/graph/block_item.h"

namespace nacre {

class BlockPainter {
public:
    BlockPainter(const BlockItem& item, QPainter& painter) : m_item(item), m_painter(painter) {}

    void paint();

private:
    using Port = BlockItem::Port;

    void paintDot();
    void paintBody(double titleHeight);
    void paintOverview(double zoom);
    void paintHeader();
    void paintPicture(const QRectF& area);
    void paintBadge();
    void paintPort(const Port& port);
    void paintSocket(const Port& port);
    /// Returns the width that it took.
    double paintValue(const Port& port, const QRectF& area);
    double paintConstant(const Constant& constant, ValueType type, const QRectF& area);
    void paintRamp(const Ramp& ramp, ValueType type, const QRectF& area);
    void paintTexture(const Port& port, const TextureInput& texture);
    double paintText(const QRectF& area, Qt::Alignment alignment, const QColor& color, const QString& text);

    const BlockItem& m_item;
    QPainter& m_painter;
};

} // namespace nacre
