// One input as a .nmat file spells it.
#pragma once

#include "core/material/material.h"
#include "core/schema/json.h"

namespace nacre {

/// A path that is relative to `folder`, with either kind of slash. It comes back as it is spelled on disk.
Path readPath(const JsonCursor& cursor, const Path& folder, std::string_view impliedExtension = {});
/// What `readPath` takes for `path`, by whichever link it comes to `folder`.
std::string relativePath(const Path& path, const Path& folder);
/// Whether that is UTF-8, as JSON must be. An unpacked archive may leave names in other encodings.
bool canBeNamed(const Path& path, const Path& folder);
/// Throws Error if not.
void requireNameable(const Path& path, const Path& folder);

glm::dvec2 readPair(const JsonCursor& cursor);
OrderedJson pairToJson(const glm::dvec2& pair);

/// Throws Error for what is no constant, texture or wire.
Input readInput(const JsonCursor& cursor, const Path& folder);
OrderedJson inputToJson(const Input& input, const Path& folder);

} // namespace nacre
