// A header of a pack's names for C and C++, so that a typo fails a game's build. docs/pack-names.md describes it.
#pragma once

#include "core/base/bytes.h"
#include "core/base/diagnostic.h"

namespace nacre {

/// Throws Error if `file` holds something other than such a header.
void requireReplaceableHeader(const Path& file);

/// `indexBytes` is from `writeIndex`. A file that would not change is not touched. Throws Error.
void writeNameHeader(ByteView indexBytes, const Path& file);

} // namespace nacre
