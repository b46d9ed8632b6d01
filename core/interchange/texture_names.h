// Tells from an image's file name which set it belongs to and which map it is, by resources/texture-names.json.
#pragma once

#include "core/base/diagnostic.h"
#include "core/texture/texture_builder.h"

#include <map>
#include <optional>
#include <span>

namespace nacre {

enum class MapRole {
    BaseColor,
    Diffuse,
    Metallic,
    Roughness,
    Glossiness,
    Specular,
    Normal,
    Occlusion,
    Opacity,
    Emissive,
    Height,
};

enum class Workflow { MetalRough, SpecGloss };

/// Which way a normal map's name says that green points.
enum class Green { Up, Down, UsuallyUp, UsuallyDown };

struct MapKind {
    std::map<MapRole, std::optional<Channel>> gives; ///< No channel means RGB.
    Green green = Green::UsuallyUp;
    std::size_t rank = 0; ///< Its place in the table. The earlier kind is preferred.
};

struct NamedImage {
    Path file;
    std::string setName;              ///< As spelled in the file name. May be empty.
    std::string setKey;               ///< The same, blind to letter case and separators.
    const MapKind* kind = nullptr;    ///< Null if the name holds no map, or is the bare name of a set.
    std::optional<Workflow> workflow; ///< If the name ends in one.
};

/// A name may be read in several ways: "rusty_metal" is a set, or the metallic map of "rusty". Of those, each file gets
/// the reading whose set the most `files` of its folder could belong to.
std::vector<NamedImage> readImageNames(std::span<const Path> files);

} // namespace nacre
