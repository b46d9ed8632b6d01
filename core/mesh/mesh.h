// The meshes that a material is shown on: built-in shapes and model files.
#pragma once

#include "core/base/diagnostic.h"

#include <nacre/mesh.h>

#include <span>
#include <string_view>

namespace nacre {

std::span<const std::string_view> builtInMeshNames();

/// A built-in mesh or a model file (UTF-8), named after the former or the latter's stem. Throws Error.
///
/// The streams are always Position, Normal, Tangent, Uv0 to Uv3 and Color: a missing UV set shares set 0's blob, and
/// missing colours are white. Node transforms are baked in; nothing is rescaled or recentred.
/// A part's material slot is an index into the file's materials; glTF primitives with none get the slot after the last.
Mesh loadMesh(const std::string& nameOrFile);

/// Judges by the extension alone.
bool isModelFile(const Path& path);

} // namespace nacre
