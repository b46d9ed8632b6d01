// Reads a definition from its JSON.
#pragma once

#include "core/base/diagnostic.h"
#include "core/schema/definition.h"

namespace nacre {

/// The id is the file's name; `source` is left for the caller. Throws Error for anything that the shader generator
/// could not rely on.
Definition parseDefinition(DefinitionKind kind, const Path& file, std::string_view text);

/// One that no schema holds, with its source. `name` is such as "sky/cloudShadows", within shaders/.
Definition hiddenDefinition(DefinitionKind kind, const std::string& name);

/// A material's file uses these for other things.
bool isReservedInputId(std::string_view id);

} // namespace nacre
