// What a project's nacre.json says.
#pragma once

#include "core/schema/schema.h"
#include "core/texture/recipe.h"

#include <nacre/probe_column.h>

#include <set>

namespace nacre {

inline constexpr std::string_view settingsFileName = "nacre.json";
inline constexpr Names<Target, 5> targetNames{{"gl33", "vulkan", "gles30", "hlsl", "metal"}};

/// What materials are at their best. It always ships.
inline constexpr std::string_view fullQuality = "full";
inline constexpr std::size_t mostQualityTiers = 8;

/// A cheaper form of every material, which the game may ask for.
struct QualityTier {
    std::string name;
    std::set<std::string> dropped; ///< Features.
    /// By feature and input: the highest number, or the last option, that the tier allows.
    std::map<std::string, std::map<std::string, Literal>> limits;

    bool operator==(const QualityTier&) const = default;
};

/// How closely colours and metalness are held to the ranges of real materials.
enum class PbrCheck { Off, Lenient, Strict };
inline constexpr Names<PbrCheck, 3> pbrCheckNames{{"off", "lenient", "strict"}};

struct ProjectSettings {
    std::vector<Target> targets{Target::Gl33, Target::Vulkan};
    std::vector<std::string> passes{"forward", "depth", "shadow"};
    std::vector<std::string> keywords;
    std::vector<QualityTier> tiers; ///< Beside full quality.
    int programBudget = 20'000;
    int samplerBudget = 16;                   ///< In one program, the lighting's included.
    std::optional<int> instructionBudget;     ///< In one program.
    std::optional<int> textureMegabyteBudget; ///< Of one material's textures, as they ship.
    std::optional<int> textureSideBudget;     ///< Of one texture, as it ships.
    TextureFamily textures = TextureFamily::Raw;
    std::map<TextureFamily, int> textureSizes; ///< The longest side that ships. Finer mips are left out.
    PbrCheck pbrCheck = PbrCheck::Lenient;
    std::string textureNames; ///< A pattern for the names of image files, or empty.
    ProbeColumn probes;

    bool operator==(const ProjectSettings&) const = default;
};

/// A setting that cannot be used keeps its default, with an entry in `problems`.
ProjectSettings loadProjectSettings(const Path& file, const Schema& schema, Diagnostics& problems);

/// Writes what differs from `before`, and leaves the rest of the file as it is. Atomic. Throws Error.
void saveProjectSettings(const ProjectSettings& before, const ProjectSettings& after, const Path& file);

} // namespace nacre
