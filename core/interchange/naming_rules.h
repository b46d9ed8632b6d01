// What the words in textures' file names mean: resources/texture-names.json, and a project's additions to it.
#pragma once

#include "core/interchange/texture_set.h"

#include <QRegularExpression>

namespace nacre {

inline constexpr std::string_view namingRulesFileName = "texture-names.json";

enum class NamedWorkflow { MetalRough, SpecGloss };

/// What one name of a map stands for.
struct MapKind {
    std::map<MapRole, std::optional<Channel>> gives; ///< No channel means RGB.
    Handedness handedness;
    bool isLastResort = false; ///< Any other kind is preferred, as a displacement map is to a bump map.
    std::size_t rank = 0;      ///< Its place in the table. Between equal files, the earlier name is preferred.
};

/// Each pattern matches a whole word, or a folder's whole name, in any letter case.
struct NamingRules {
    QRegularExpression prefix;        ///< Starts a name and means nothing, as Unreal's "T".
    QRegularExpression modelAffix;    ///< Starts or ends the name of a model or a material, but not that of its set.
    QRegularExpression setQualifier;  ///< May follow the set's name or the map's, as a resolution does.
    QRegularExpression mapQualifier;  ///< May follow the map's name only.
    QRegularExpression tile;          ///< Follows the map's name, and makes a set of its own: a UDIM number.
    QRegularExpression preview;       ///< Ends the name of a picture of the set.
    QRegularExpression plainFolder;   ///< Its images count as those of the folder above.
    QRegularExpression skippedFolder; ///< Is not searched.
    std::map<std::string, NamedWorkflow> workflows;
    std::map<std::string, MapKind> kinds; ///< By name: in lower case, with no separators.
};

/// With the additions of the project's own file, if it has one. Throws Error if that is faulty.
NamingRules loadNamingRules(const Path& projectFolder);

const NamingRules& builtInNamingRules();

bool matches(const QRegularExpression& pattern, const std::string& word);

} // namespace nacre
