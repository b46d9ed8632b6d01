// The .nmat file. Reading needs no schema, so a name that this release does not know survives a save.
#pragma once

#include "core/material/material.h"

#include <nlohmann/json_fwd.hpp>

namespace nacre {

class JsonCursor;

inline constexpr std::string_view materialExtension = ".nmat";
inline constexpr int fileFormatVersion = 1;
inline constexpr std::size_t mostNodes = 10'000;

/// Throws Error if `root`, the whole of a .nmat or a nacre.json, is of a later format than this release reads.
void checkFormatVersion(const JsonCursor& root);

/// The "nodes" of a material or of a subgraph, whose paths are relative to `folder`.
std::map<std::string, Node> readNodes(const JsonCursor& cursor, const Path& folder);
nlohmann::ordered_json nodesToJson(const std::map<std::string, Node>& nodes, const Path& folder);

/// Paths in `text` are relative to `file`. Throws Error where the text is not a material at all.
Material parseMaterial(std::string_view text, const Path& file);
std::string formatMaterial(const Material& material, const Path& file);

Material loadMaterial(const Path& file);
/// Atomic.
void saveMaterial(const Material& material, const Path& file);

} // namespace nacre
