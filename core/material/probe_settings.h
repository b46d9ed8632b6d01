// The column of light probes, as nacre.json holds it.
#pragma once

#include "core/schema/definition.h"
#include "core/schema/json.h"

#include <nacre/probe_column.h>

namespace nacre {

inline constexpr std::size_t mostProbeLamps = 12;
inline constexpr Range probeCoordinateLimits{-1e6, 1e6};
inline constexpr Range probeDistanceLimits{0.001, 1e6};
inline constexpr Range probeLightLimits{0, 1e4}; ///< Of an intensity, and of a colour's channels.

/// Whether its top is far enough above its bottom.
inline bool hasHeight(const ProbeColumn& column) {
    return column.top - column.bottom >= probeDistanceLimits.lowest;
}

/// Throws Error.
ProbeColumn readProbes(const JsonCursor& probes);
/// Null for the default column.
OrderedJson probesToJson(const ProbeColumn& column);

} // namespace nacre
