// The measures of a box in the graph, which its layout and its painting share.
#pragma once

#include "widgets/graph/block_item.h"

namespace nacre::block_metrics {

inline constexpr double headerHeight = 24;
inline constexpr double rowHeight = 20;
inline constexpr double curveRowHeight = 44;
inline constexpr double footerHeight = 18;
inline constexpr double padding = 4;
inline constexpr double textInset = 11;
inline constexpr double pictureSide = 52;
inline constexpr double numberWidth = 46;
inline constexpr double dotSide = 16;
inline constexpr double portReach = 10;
inline constexpr QRectF foldArrow(0, 0, 22, headerHeight);
inline constexpr QRectF switchTrack(BlockItem::boxWidth - 31, 5.5, 24, 13);

} // namespace nacre::block_metrics
