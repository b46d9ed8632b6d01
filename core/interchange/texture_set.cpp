#include "core/interchange/texture_set.h"

#include "core/base/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

/// Where a material takes a map.
struct Socket {
    std::string feature;
    std::string input;
    bool inverts = false;
};

Socket socketOf(MapRole role, bool isSpecGloss) {
    switch (role) {
    case MapRole::BaseColor:
    case MapRole::Diffuse:
        return {"surface", isSpecGloss ? "diffuse" : "baseColor"};
    case MapRole::Metallic:
    case MapRole::Specular:
        return {"surface", isSpecGloss ? "specular" : "metallic"};
    case MapRole::Roughness:
    case MapRole::Glossiness:
        return {"surface", isSpecGloss ? "glossiness" : "roughness", isSpecGloss != (role == MapRole::Glossiness)};
    case MapRole::Normal:
        return {"normal", "map"};
    case MapRole::Occlusion:
        return {"occlusion", "map"};
    case MapRole::Opacity:
        return {"alpha", "opacity"};
    case MapRole::Emissive:
        return {"emissive", "color"};
    case MapRole::Cavity:
        return {"specular", "strength"};
    case MapRole::SheenColor:
        return {"sheen", "color"};
    case MapRole::SheenRoughness:
        return {"sheen", "roughness"};
    case MapRole::Height:
        break;
    }
    return {"parallax", "height"};
}

bool areRivals(MapRole first, MapRole second) {
    const Socket one = socketOf(first, false);
    const Socket other = socketOf(second, false);
    return one.feature == other.feature && one.input == other.input;
}

} // namespace

std::string labelOf(MapRole role) {
    static constexpr Names<MapRole, 14> labels{{"Base colour", "Diffuse", "Metallic", "Roughness", "Glossiness",
                                                "Specular", "Normal", "Occlusion", "Opacity", "Emissive", "Height",
                                                "Cavity", "Sheen colour", "Sheen roughness"}};
    return labels[role];
}

bool takesChannel(MapRole role) {
    using enum MapRole;
    return std::ranges::count(
               std::array{Metallic, Roughness, Glossiness, Occlusion, Opacity, Height, Cavity, SheenRoughness}, role) >
           0;
}

bool TextureSet::has(MapRole role) const {
    return std::ranges::any_of(maps, [&](const MapGuess& map) { return map.role == role; });
}

bool TextureSet::isEmpty() const {
    return std::ranges::none_of(maps, [](const MapGuess& map) { return map.role.has_value(); });
}

void assignRole(TextureSet& set, std::size_t index, std::optional<MapRole> role) {
    MapGuess& chosen = set.maps.at(index);
    if (!chosen.info) {
        return;
    }
    for (MapGuess& map : set.maps) {
        if (role && map.role && areRivals(*map.role, *role)) {
            map.role.reset();
            map.remark = fmt::format("{} took its place", toUtf8(chosen.file.filename()));
        }
    }
    chosen.role = role;
    chosen.remark = role ? "" : "by your choice";
    if (role) {
        chosen.channel = takesChannel(*role) ? std::optional(chosen.channel.value_or(Channel::Red)) : std::nullopt;
    }
}

void addUse(TextureSet& set, std::size_t index) {
    MapGuess use = set.maps.at(index);
    const int channelCount = use.info && use.info->hasAlpha ? 4 : 3;
    // What a colour or a normal map has to spare is its alpha.
    const Channel last = use.channel.value_or(use.role ? Channel::Blue : Channel::Red);
    use.channel = static_cast<Channel>((static_cast<int>(last) + 1) % channelCount);
    use.role.reset();
    use.remark = "it has no role yet";
    set.maps.insert(set.maps.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(use));
}

void readPixels(MapGuess& map) {
    try {
        if (map.awaitsPixels()) {
            map.handedness = judgeHandedness(map.file, map.handedness);
        }
    } catch (const Error& error) {
        map = {.file = map.file, .remark = "it " + error.diagnostic().message};
    }
}

Material materialOf(const TextureSet& set) {
    Material material;
    if (set.isSpecGloss()) {
        material.features["surface"].inputs["workflow"] = Choice{"spec-gloss"};
    } else {
        material.features["surface"].inputs["metallic"] = Constant(0);
    }
    for (const MapGuess& map : set.maps) {
        if (map.role) {
            const Socket socket = socketOf(*map.role, set.isSpecGloss());
            Feature& feature = material.features[socket.feature];
            feature.inputs[socket.input] =
                TextureInput{.file = map.file,
                             .channel = map.channel,
                             .invert = socket.inverts,
                             .flipGreen = map.role == MapRole::Normal && map.handedness.isGreenDown};
            // Parallax is costly, and a map does not tell how deep it is, so the artist switches it on.
            feature.enabled = map.role != MapRole::Height;
        }
    }
    return material;
}

} // namespace nacre
