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

Mesh withVisibility(Mesh mesh, const BuildCache& cache, std::span<const PartLight> lights) {
    constexpr BuildCache::Shelf shelf = BuildCache::Shelf::Textures;
    Mesh refined = refineMesh(mesh);
    MeshArrays arrays = arraysOf(refined);
    const bool isAnyClear = std::ranges::any_of(lights, &PartLight::isClear);
    std::vector<std::uint32_t> solid;
    std::vector<Glow> glows;
    std::string glowKey;
    for (std::size_t part = 0; part < lights.size(); ++part) {
        const MeshPart& range = refined.parts[part];
        const std::span indices = arrays.indices.subspan(range.firstIndex, range.indexCount);
        if (isAnyClear && !lights[part].isClear) {
            solid.insert(solid.end(), indices.begin(), indices.end());
        }
        if (lights[part].glow > 0) {
            glows.push_back({indices, lights[part].glow});
            glowKey += fmt::format("{} {} {} ", range.firstIndex, range.indexCount, lights[part].glow);
        }
    }
    arrays.solid = solid;
    arrays.glows = glows;
    const CacheKey key =
        cacheKey({bytesOf(visibilityFingerprint), bytesOf(arrays.positions), bytesOf(arrays.normals),
                  bytesOf(arrays.tangents), bytesOf(arrays.indices), bytesOf(solid), bytesOf(glowKey)});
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
