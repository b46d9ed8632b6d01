// From a game's request to one variant of a material. pack_index.fbs says how variants are numbered.
#pragma once

#include "pack_file.h"

#include <nacre/pack.h>

namespace nacre {

struct FoundVariant {
    const index::Material* material = nullptr;
    const index::Variant* variant = nullptr;
    const index::Program* program = nullptr;
    const index::State* state = nullptr; ///< Null for the defaults.
};

Result<FoundVariant> findVariant(const index::Index& root, std::string_view material, const VariantRequest& request);

} // namespace nacre
