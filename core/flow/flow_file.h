// Flow maps in files. Failures throw Error.
#pragma once

#include "core/base/diagnostic.h"
#include "core/flow/flow_map.h"

namespace nacre {

/// From any image; one with more than 8 bits is rounded.
FlowMap loadFlowMap(const Path& file);
/// As an 8-bit RGBA PNG, atomically.
void saveFlowMap(const FlowMap& map, const Path& file);

/// Whether saving over `file` would lose nothing and stay within `projectFolder`.
bool canPaintInPlace(const Path& file, const Path& projectFolder);

} // namespace nacre
