// Places the boxes that a material gives no position for.
#pragma once

#include "widgets/graph/block_item.h"

namespace nacre {

/// Features stand in one column, in the order given, and each node stands to the left of all that it feeds.
void layOutGraph(const Material& material, const std::vector<BlockItem*>& items);

} // namespace nacre
