#include "core/shading/baked_mesh.h"

#include "core/character/refine.h"
#include "core/character/visibility.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <visibility_fingerprint.h>

namespace nacre {

bool readsVisibility(const CompiledProgram& program) {
    return std::ranges::count(program.vertex.inputs, static_cast<std::uint32_t>(Attribute::Visibility),
                              &VertexInput::location) > 0;
}

bool hasVisibility(const Mesh& mesh) {
    return std::ranges::count(mesh.streams, Attribute::Visibility, &VertexStream::attribute) > 0;
}

Mesh withVisibility(Mesh mesh, const BuildCache& cache) {
    constexpr BuildCache::Shelf shelf = BuildCache::Shelf::Textures;
    const MeshArrays arrays = arraysOf(mesh);
    const CacheKey key = cacheKey({bytesOf(visibilityFingerprint), bytesOf(arrays.positions), bytesOf(arrays.normals),
                                   bytesOf(arrays.tangents), bytesOf(arrays.indices)});
    Mesh refined = refineMesh(mesh);
    std::optional<Blob> visibility = cache.load(shelf, key);
    if (!visibility || visibility->size != arraysOf(refined).positions.size() * sizeof(glm::vec4)) {
        spdlog::debug("baking the visibility of {}", mesh.name);
        visibility = makeBlob(bakeVisibility(arraysOf(refined)));
        cache.store(shelf, key, *visibility);
    }
    if (std::ranges::all_of(valuesOf<glm::vec4>(*visibility), [](glm::vec4 fit) { return fit == nothingHidden; })) {
        visibility = makeBlob(std::vector(arrays.positions.size(), nothingHidden));
    } else {
        mesh = std::move(refined);
    }
    mesh.streams.push_back({Attribute::Visibility, *visibility});
    return mesh;
}

} // namespace nacre
