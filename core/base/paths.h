// Where paths lead.
#pragma once

#include "core/base/diagnostic.h"

namespace nacre {

/// Absolute, with links followed as far as the path exists. Where it cannot be followed, it is just made absolute.
Path realPath(const Path& path);

/// Whether both lead to one file, by links of either kind or by spelling. The file need not exist yet.
bool isSameFile(const Path& first, const Path& second);

/// Whether the name `path` begins with that of `folder`, wherever links lead.
bool isNamedUnder(const Path& path, const Path& folder);

/// Whether `path` leads to `folder`, or to a place at any depth in it. Neither needs to exist.
bool leadsInto(const Path& path, const Path& folder);

/// For a file whose name is not the user's own choice. Throws Error unless it leads into `folder`.
void requireWithin(const Path& file, const Path& folder);

} // namespace nacre
