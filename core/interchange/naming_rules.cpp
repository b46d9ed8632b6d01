#include "core/interchange/naming_rules.h"

#include "core/base/files.h"
#include "core/schema/json.h"
#include "core/schema/resources.h"

#include <set>

namespace nacre {
namespace {

enum class Green { Up, Down, UsuallyUp, UsuallyDown };
constexpr Names<Green, 4> greenNames{{"up", "down", "usually-up", "usually-down"}};
constexpr Names<NamedWorkflow, 2> workflowNames{{"metal-rough", "spec-gloss"}};

/// Whole files. What an earlier one says of a name holds.
using Tables = std::span<const JsonCursor>;

std::string keyOf(const std::string& name) {
    static const QRegularExpression separators(R"([\s_.\-])");
    return QString::fromStdString(name).toCaseFolded().remove(separators).toStdString();
}

QRegularExpression readPatterns(Tables tables, const std::string& list) {
    QStringList patterns;
    for (const JsonCursor& table : tables) {
        for (const JsonCursor& entry : table.elementsOf(list)) {
            const QRegularExpression pattern(QString::fromStdString(entry.text()));
            if (!pattern.isValid()) {
                entry.fail("is not a regular expression: " + pattern.errorString().toStdString());
            }
            patterns.append(pattern.pattern());
        }
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(patterns.join('|')),
                              QRegularExpression::CaseInsensitiveOption);
}

template <typename Enum, std::size_t Count>
std::map<std::string, Enum> readWords(Tables tables, const std::string& member, const Names<Enum, Count>& meanings) {
    std::map<std::string, Enum> words;
    for (const JsonCursor& table : tables) {
        if (const std::optional<JsonCursor> object = table.find(member)) {
            for (const auto& [word, meaning] : object->members()) {
                words.emplace(keyOf(word), meaning.oneOf(meanings));
            }
        }
    }
    return words;
}

MapKind readKind(const JsonCursor& map) {
    map.allowOnly({"names", "gives", "green", "lastResort"});
    const JsonCursor gives = map["gives"];
    gives.allowOnly(mapRoleNames.list());
    MapKind kind{.isLastResort = map.flagOr("lastResort", false)};
    for (const MapRole role : mapRoleNames.values()) {
        if (const std::optional<JsonCursor> channel = gives.find(mapRoleNames[role])) {
            if (!takesChannel(role) && channel->text() != "rgb") {
                channel->fail(R"(must be "rgb": this map takes three channels)");
            }
            kind.gives[role] = takesChannel(role) ? std::optional(channel->oneOf(channelNames)) : std::nullopt;
        }
    }
    if (const std::optional<JsonCursor> given = map.find("green")) {
        const Green green = given->oneOf(greenNames);
        kind.handedness = {green == Green::Down || green == Green::UsuallyDown,
                           green == Green::Up || green == Green::Down ? GreenClue::Name : GreenClue::Unread};
    }
    return kind;
}

void readKinds(const JsonCursor& table, NamingRules& rules) {
    std::set<std::string> named;
    for (const JsonCursor& map : table.elementsOf("maps")) {
        MapKind kind = readKind(map);
        for (const JsonCursor& name : map["names"].elements()) {
            if (!named.insert(keyOf(name.text())).second) {
                name.fail("this name is given twice");
            }
            kind.rank = rules.kinds.size();
            rules.kinds.emplace(keyOf(name.text()), kind);
        }
    }
}

/// Names such as ORM and RMAO, which spell the order of three or four channels. Each has a roughness.
void addSpelledKinds(const std::string& name, const MapKind& kind, const std::map<std::string, MapRole>& letters,
                     NamingRules& rules) {
    if (kind.gives.size() >= 3 && kind.gives.contains(MapRole::Roughness)) {
        rules.kinds.emplace(name, MapKind{.gives = kind.gives, .rank = rules.kinds.size()});
    }
    for (const auto& [letter, role] : letters) {
        if (kind.gives.size() < channelNames.all.size() && takesChannel(role) && !kind.gives.contains(role)) {
            MapKind longer = kind;
            longer.gives[role] = static_cast<Channel>(kind.gives.size());
            addSpelledKinds(name + letter, longer, letters, rules);
        }
    }
}

NamingRules readRules(Tables tables) {
    for (const JsonCursor& table : tables) {
        table.allowOnly({"prefixes", "modelAffixes", "setQualifiers", "mapQualifiers", "tiles", "previews",
                         "plainFolders", "skippedFolders", "workflows", "channelLetters", "maps"});
    }
    NamingRules rules{.prefix = readPatterns(tables, "prefixes"),
                      .modelAffix = readPatterns(tables, "modelAffixes"),
                      .setQualifier = readPatterns(tables, "setQualifiers"),
                      .mapQualifier = readPatterns(tables, "mapQualifiers"),
                      .tile = readPatterns(tables, "tiles"),
                      .preview = readPatterns(tables, "previews"),
                      .plainFolder = readPatterns(tables, "plainFolders"),
                      .skippedFolder = readPatterns(tables, "skippedFolders"),
                      .workflows = readWords(tables, "workflows", workflowNames)};
    for (const JsonCursor& table : tables) {
        readKinds(table, rules);
    }
    addSpelledKinds({}, {}, readWords(tables, "channelLetters", mapRoleNames), rules);
    return rules;
}

JsonCursor builtInTable() {
    static const Path file = Path("resources") / namingRulesFileName;
    static const Json json = parseJson(readResource(toUtf8(file)), file);
    return {json, file};
}

} // namespace

NamingRules loadNamingRules(const Path& projectFolder) {
    const Path file = projectFolder / namingRulesFileName;
    if (std::error_code absent; !std::filesystem::exists(file, absent)) {
        return builtInNamingRules();
    }
    const Json json = parseJson(textOf(readFile(file)), file);
    return readRules(std::array{JsonCursor(json, file), builtInTable()});
}

const NamingRules& builtInNamingRules() {
    static const NamingRules rules = readRules(std::array{builtInTable()});
    return rules;
}

bool matches(const QRegularExpression& pattern, const std::string& word) {
    return pattern.match(QString::fromStdString(word)).hasMatch();
}

} // namespace nacre
