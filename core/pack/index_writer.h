// Lays finished parts out as a pack's index, and sends their blobs down the stream.
#pragma once

#include "core/compile/program_cache.h"
#include "core/pack/pack_stream.h"
#include "core/shadergen/variant_plan.h"

#include <nacre/environment.h>
#include <nacre/mesh.h>
#include <nacre/models.h>

namespace nacre {

namespace index {
struct State;
}

struct PackParts {
    ProjectSettings settings;
    VariantPlan plan;
    std::vector<Result<CompiledProgram>> programs;       ///< As numbered in the plan. None has failed.
    std::map<TextureRecipe, std::uint32_t> textureBlobs; ///< These are in the stream already.
    std::map<std::string, CompiledProgram> viewerPrograms;
    Blob dfgTable;
    std::vector<Environment> environments;
    std::vector<Mesh> meshes;
    std::vector<PackedModel> models;
};

/// That of each variant of a material that has no `states`.
const index::State& defaultState();

Bytes writeIndex(const PackParts& parts, PackStream& stream);

} // namespace nacre
