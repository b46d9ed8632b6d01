// A texture set as a list of guesses, which an artist may change before it becomes a material.
#pragma once

#include "core/interchange/normal_handedness.h"
#include "core/material/material.h"

namespace nacre {

enum class MapRole {
    BaseColor,
    Diffuse, ///< In names only: a guess calls it BaseColor.
    Metallic,
    Roughness,
    Glossiness,
    Specular,
    Normal,
    Occlusion,
    Opacity,
    Emissive,
    Height,
    Cavity, ///< Cracks too fine for the other maps, which reflect less.
    SheenColor,
    SheenRoughness,
};

inline constexpr Names<MapRole, 14> mapRoleNames{{"baseColor", "diffuse", "metallic", "roughness", "glossiness",
                                                  "specular", "normal", "occlusion", "opacity", "emissive", "height",
                                                  "cavity", "sheenColor", "sheenRoughness"}};

/// Such as "Base colour".
std::string labelOf(MapRole role);

/// Whether the map is one number, and so one channel of its file.
bool takesChannel(MapRole role);

/// One use of an image. A packed image has several, and one that is left out has one with no role.
struct MapGuess {
    Path file;
    std::optional<ImageInfo> info; ///< Nothing if the file cannot be read, and then it has no role.
    std::optional<MapRole> role;
    std::optional<Channel> channel; ///< Nothing for RGB.
    Handedness handedness;          ///< For a normal map.
    std::string remark;             ///< Why it is left out, or why its role is in doubt.

    bool awaitsPixels() const { return role == MapRole::Normal && handedness.clue == GreenClue::Unread; }
};

struct TextureSet {
    std::string name;
    Path folder;
    std::vector<MapGuess> maps; ///< No two are for the same input.
    bool isSkipped = false;

    bool has(MapRole role) const;
    bool isEmpty() const;
    /// A specular map decides the workflow.
    bool isSpecGloss() const { return has(MapRole::Specular); }
};

/// Gives a map a role, or leaves it out. A map that had that input is left out, and so is a metallic map for a
/// specular one and the reverse.
void assignRole(TextureSet& set, std::size_t index, std::optional<MapRole> role);

/// Puts a further use of a map's image after it: the next channel, with no role yet.
void addUse(TextureSet& set, std::size_t index);

/// Settles the handedness of a map that awaits it. One that cannot be decoded is left out.
void readPixels(MapGuess& map);

Material materialOf(const TextureSet& set);

} // namespace nacre
