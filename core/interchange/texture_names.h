// Tells from an image's file name which set it belongs to and which map it is.
#pragma once

#include "core/interchange/naming_rules.h"

#include <span>

namespace nacre {

/// What an image is to its set when its name holds no map.
enum class Unmapped {
    Namesake, ///< It bears the set's name alone.
    Preview,
    Unknown, ///< The set's name is followed by words that mean nothing here.
};

struct NamedImage {
    Path file;
    Path home;                     ///< Its folder, or the first above it that is not a plain one such as "4K".
    std::string setName;           ///< As spelled in the file name. May be empty.
    std::string setKey;            ///< The same, blind to letter case and separators.
    const MapKind* kind = nullptr; ///< Belongs to the rules. Null if the name holds no map.
    Unmapped unmapped = Unmapped::Namesake;
    std::optional<NamedWorkflow> workflow; ///< If the name ends in one.
};

/// A name may be read in several ways: "rusty_metal" is a set, or the metallic map of "rusty". Of those, each file gets
/// the reading whose set the most `files` of its home could belong to.
std::vector<NamedImage> readImageNames(std::span<const Path> files, const NamingRules& rules = builtInNamingRules());

/// What the file's name alone says of the map in it, or null.
const MapKind* kindNamedBy(const Path& file, const NamingRules& rules);

/// The keys of the sets that would be named after a model's material, the likeliest first. Its only material may also
/// go by the model's name.
std::vector<std::string> setKeysOf(const std::string& model, const std::string& material, bool isOnlyMaterial,
                                   const NamingRules& rules);

} // namespace nacre
