// A pack's content as plain shader, JSON and KTX2 files, for a studio with a loader of its own.
#pragma once

#include "core/base/diagnostic.h"

namespace nacre {

inline constexpr std::string_view looseManifestName = "nacre-pack.json";

/// Throws Error if `folder` has a manifest that is not as an export left it, or a link where an export writes.
void requireReplaceableLooseFiles(const Path& folder);

/// `pack` is one that this release wrote. The manifest is replaced once all its files are there, and then those of
/// earlier exports are deleted. Only a file that is as an export left it is ever replaced or deleted. Throws Error.
void writeLooseFiles(const Path& pack, const Path& folder);

} // namespace nacre
