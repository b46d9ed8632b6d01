#include "core/review/image_names.h"

#include "core/base/files.h"
#include "core/interchange/naming_rules.h"
#include "core/material/inputs.h"

#include <fmt/format.h>

#include <ranges>

namespace nacre {
namespace {

constexpr const char* mapField = "Map";

/// Its one group is the map, if the pattern has that field.
QRegularExpression expressionFor(const Project& project) {
    static const QRegularExpression part(R"(\{([^{}]+)\}|[^{}]+|.)");
    const auto fail = [&](const std::string& message) {
        throw Error({Severity::Error, project.folder / settingsFileName, "checks.textureNames", message});
    };
    const QString pattern = QString::fromStdString(project.settings.textureNames);
    const QString word = R"([\p{L}\p{M}\p{N}]+)";
    if (!pattern.contains('{') || pattern.count('{' + QString(mapField) + '}') > 1) {
        fail("a pattern needs fields in braces, and {Map} at most once, as in T_{Owner}_{Part}_{Map}");
    }
    QString expression;
    for (const QRegularExpressionMatch& match : part.globalMatch(pattern)) {
        const QString field = match.captured(1);
        if (field == mapField) {
            expression += '(' + word + ')';
        } else if (field == "*") {
            expression += ".*";
        } else if (field.contains('|')) {
            expression += "(?:" + QRegularExpression::escape(field).replace("\\|", "|") + ')';
        } else if (!field.isEmpty()) {
            expression += word;
        } else if (match.captured() == "{" || match.captured() == "}") {
            fail("each pair of braces must hold one field, as in T_{Owner}_{Part}_{Map}");
        } else {
            expression += QRegularExpression::escape(match.captured());
        }
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression));
}

/// An input has the role of its own id. A feature's first input may have that of the feature's, as normal.map has.
std::optional<MapRole> roleOf(const InputAddress& address, const Schema& schema) {
    const Definition* feature =
        address.block.kind == DefinitionKind::Feature ? schema.find(address.block.kind, address.block.id) : nullptr;
    if (feature == nullptr) {
        return std::nullopt;
    }
    const bool isFirst = !feature->inputs.empty() && feature->inputs.front().id == address.input;
    const std::optional<MapRole> own = mapRoleNames.find(address.input);
    return own || !isFirst ? own : mapRoleNames.find(feature->id);
}

/// The role that a map of this one can stand in for, as it is or inverted.
MapRole twinOf(MapRole role) {
    for (const auto& [first, second] :
         {std::pair(MapRole::BaseColor, MapRole::Diffuse), std::pair(MapRole::Roughness, MapRole::Glossiness)}) {
        if (role == first || role == second) {
            return role == first ? second : first;
        }
    }
    return role;
}

bool hasManyUses(MapRole role) {
    return role == MapRole::Cavity || role == MapRole::SheenColor || role == MapRole::SheenRoughness;
}

class NameCheck {
public:
    explicit NameCheck(const Project& project)
        : m_project(project), m_expression(expressionFor(project)), m_rules(loadNamingRules(project.folder)) {}

    std::optional<std::string> faultOf(const InputAddress& address, const TextureInput& texture) const {
        const QRegularExpressionMatch match = m_expression.match(QString::fromStdString(toUtf8(texture.file.stem())));
        if (!match.hasMatch()) {
            return "is not named as " + m_project.settings.textureNames;
        }
        const std::optional<MapRole> role = roleOf(address, *m_project.schema);
        return role && match.hasCaptured(1) ? misuseOf(match.captured(1), *role, texture.channel) : std::nullopt;
    }

private:
    std::optional<std::string> misuseOf(const QString& map, MapRole role, std::optional<Channel> channel) const {
        const auto kind = m_rules.kinds.find(map.toCaseFolded().toStdString());
        if (kind == m_rules.kinds.end()) {
            return fmt::format(R"(is named as "{}", which is no known map; {} can add it)", map.toStdString(),
                               namingRulesFileName);
        }
        const auto& gives = kind->second.gives;
        const auto given = gives.contains(role) ? gives.find(role) : gives.find(twinOf(role));
        if (given == gives.end()) {
            // Anything may ride in an alpha channel, and some known maps have no role or many uses.
            if (channel == Channel::Alpha || std::ranges::all_of(gives | std::views::keys, hasManyUses)) {
                return std::nullopt;
            }
            return fmt::format(R"(is named as "{}", which is no {} map)", map.toStdString(), mapRoleNames[role]);
        }
        const Channel read = channel.value_or(Channel::Red);
        if (const Channel named = given->second.value_or(read); gives.size() > 1 && named != read) {
            return fmt::format(R"(is named as "{}", which has {} in channel {}, but {} is read)", map.toStdString(),
                               mapRoleNames[given->first], channelNames[named], channelNames[read]);
        }
        return std::nullopt;
    }

    const Project& m_project;
    QRegularExpression m_expression;
    NamingRules m_rules;
};

void checkMaterial(const NameCheck& check, const Path& file, const Material& own, Diagnostics& problems) {
    forEachTexture(own, [&](const InputAddress& address, const TextureInput& texture) {
        if (const auto fault = check.faultOf(address, texture)) {
            problems.push_back(
                {Severity::Warning, file, placeOf(address), toUtf8(texture.file.filename()) + ' ' + *fault});
        }
    });
}

} // namespace

Diagnostics imageNameProblems(const Project& project) {
    Diagnostics problems;
    if (project.settings.textureNames.empty()) {
        return problems;
    }
    try {
        const NameCheck check(project);
        std::set<Path> files;
        for (const Path& member : project.members) {
            std::ranges::copy(project.ancestry(member), std::inserter(files, files.end()));
        }
        for (const Path& file : files) {
            if (const auto* own = std::get_if<std::shared_ptr<const Material>>(&project.files.at(file))) {
                checkMaterial(check, file, **own, problems);
            }
        }
    } catch (const Error& error) {
        problems.push_back(error.diagnostic());
    }
    return problems;
}

} // namespace nacre
