#include "core/shading/baked_mesh.h"

#include "core/character/refine.h"
#include "core/character/visibility.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <visibility_fingerprint.h>

namespace nacre {
namespace {

std::vector<std::uint32_t> solidIndices(const Mesh& mesh, const ClearSlots& clear) {
    std::vector<std::uint32_t> indices;
    for (const MeshPart& part : mesh.parts) {
        if (!clear.contains(part.materialSlot)) {
            const auto own = valuesOf<std::uint32_t>(mesh.indices).subspan(part.firstIndex, part.indexCount);
            indices.insert(indices.end(), own.begin(), own.end());
        }
    }
    return indices;
}

} // namespace

bool letsLightThrough(const Material& material) {
    return std::ranges::any_of(std::array{"alpha", "transmission"}, [&](const char* id) {
        const auto feature = material.features.find(id);
        return feature != material.features.end() && feature->second.enabled;
    });
}

bool readsVisibility(const CompiledProgram& program) {
    return std::ranges::count(program.vertex.inputs, static_cast<std::uint32_t>(Attribute::Visibility),
                              &VertexInput::location) > 0;
}

Mesh withVisibility(Mesh mesh, const BuildCache& cache, const ClearSlots& clear) {
    constexpr BuildCache::Shelf shelf = BuildCache::Shelf::Textures;
    Mesh refined = refineMesh(mesh);
    const std::vector<std::uint32_t> solid = solidIndices(refined, clear);
    MeshArrays arrays = arraysOf(refined);
    arrays.solid = solid;
    const CacheKey key = cacheKey({bytesOf(visibilityFingerprint), bytesOf(arrays.positions), bytesOf(arrays.normals),
                                   bytesOf(arrays.tangents), bytesOf(arrays.indices), bytesOf(solid)});
    std::optional<Blob> visibility = cache.load(shelf, key);
    if (!visibility || visibility->size != arrays.positions.size() * sizeof(glm::vec4)) {
        spdlog::debug("baking the visibility of {}", mesh.name);
        visibility = makeBlob(bakeVisibility(arrays));
        cache.store(shelf, key, *visibility);
    }
    if (std::ranges::all_of(valuesOf<glm::vec4>(*visibility), [](glm::vec4 fit) { return fit == nothingHidden; })) {
        visibility = makeBlob(std::vector(arraysOf(mesh).positions.size(), nothingHidden));
    } else {
        mesh = std::move(refined);
    }
    mesh.streams.push_back({Attribute::Visibility, *visibility});
    return mesh;
}

} // namespace nacre
