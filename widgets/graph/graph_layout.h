// Where boxes stand: by the flow of their wires, or in line with each other.
#pragma once

#include "widgets/graph/block_item.h"

namespace nacre {

using Places = std::map<BlockId, QPointF>;

/// Features stand in columns from x = 0, the wired ones first. Each node stands to the left of all that it feeds, and
/// as level with those inputs as its neighbours allow. The `fixed` boxes stay, and the others keep clear of them.
Places layOutGraph(const Material& material, const std::vector<BlockItem*>& items, const Places& fixed);

/// The least move up or down that takes `box` clear of all `obstacles`.
QPointF wayClear(const QRectF& box, const std::vector<QRectF>& obstacles);

/// The nearest box from `from` in `direction`, which is of length 1; null if there is none that way.
const BlockItem* neighbourOf(const BlockItem& from, const QPointF& direction, const std::vector<BlockItem*>& items);

enum class Alignment { Left, Right, Top, Bottom, SpreadAcross, SpreadDown };

/// Boxes that are brought in line are also moved apart, where they would cover each other.
Places alignBoxes(const std::vector<BlockItem*>& items, Alignment alignment);

} // namespace nacre
