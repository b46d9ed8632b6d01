// Reading and making the drafts of weaves, for the shader generator and the editor alike.
#pragma once

#include "core/schema/value.h"

#include <functional>

namespace nacre {

/// The draft repeats, so any column and row will do.
bool isWarpUp(const Draft& draft, int column, int row);

/// The share of crossings at which the warp is on top.
double warpShare(const Draft& draft);

/// The share of crossings that differ from the one so many columns to the right and rows down.
double turnShare(const Draft& draft, int columns, int rows);

/// A size beyond what a draft can hold is cut to it.
Draft drawDraft(int width, int height, const std::function<bool(int column, int row)>& warpIsUp);

} // namespace nacre
