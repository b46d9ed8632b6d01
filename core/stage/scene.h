// What there is to see: a mesh, its materials and its light, as finished resources.
#pragma once

#include "core/stage/view.h"

#include <nacre/pack.h>

#include <map>
#include <optional>

namespace nacre {

inline constexpr const char* backgroundProgramName = "background";
inline constexpr const char* skyBackgroundProgramName = "sky-background";
std::string resolveProgramName(ToneMap toneMap);

/// The pipeline keywords that a scene needs for the view.
std::vector<std::string> keywordsFor(const View& view);

/// What is drawn of a material beside its forward pass.
struct OtherPasses {
    std::optional<Shading> depth;  ///< If its state asks for a pre-pass.
    std::optional<Shading> xray;   ///< If its state asks for that.
    std::optional<Shading> shadow; ///< If the scene has shadows.
};

/// Where each pass that a material needs belongs in `passes`, by the pass's id.
std::map<std::string, std::optional<Shading>*> neededPasses(OtherPasses& passes, const RenderState& forward,
                                                            const std::vector<std::string>& keywords);

struct Scene {
    std::shared_ptr<const Mesh> mesh;
    std::vector<Shading> materials; ///< By material slot. The last serves any further slots.
    Environment environment;
    Blob dfgTable;
    std::map<std::string, Program> viewerPrograms; ///< At least the background, and the resolve of the view's tone map.
    ProbeColumn probes;
    std::vector<OtherPasses> otherPasses; ///< Like `materials`. Those past its end have none.

    std::size_t materialIndexOf(const MeshPart& part) const {
        return std::min<std::size_t>(part.materialSlot, materials.size() - 1);
    }
};

struct PackSelection {
    std::vector<std::string> materials; ///< By material slot.
    VariantRequest variant;
    std::string mesh;        ///< Its name in the pack, or the file that it was packed from. Empty for the first.
    std::string environment; ///< Likewise.
};

/// Throws Error for what the pack lacks.
Scene loadScene(const std::filesystem::path& packFile, const PackSelection& selection);

} // namespace nacre
