// What there is to see: a mesh, its materials and its light, as finished resources.
#pragma once

#include "core/stage/view.h"

#include <nacre/pack.h>

#include <map>

namespace nacre {

inline constexpr const char* backgroundProgramName = "background";
std::string resolveProgramName(ToneMap toneMap);

struct Scene {
    std::shared_ptr<const Mesh> mesh;
    std::vector<Shading> materials; ///< By material slot. The last serves any further slots.
    Environment environment;
    Blob dfgTable;
    std::map<std::string, Program> viewerPrograms; ///< At least the background, and the resolve of the view's tone map.
    ProbeColumn probes;

    std::size_t materialIndexOf(const MeshPart& part) const {
        return std::min<std::size_t>(part.materialSlot, materials.size() - 1);
    }
};

struct PackSelection {
    std::string material;
    VariantRequest variant;
    std::string mesh;        ///< Its name in the pack, or the file that it was packed from. Empty for the first.
    std::string environment; ///< Likewise.
};

/// Throws Error for what the pack lacks.
Scene loadScene(const std::filesystem::path& packFile, const PackSelection& selection);

} // namespace nacre
