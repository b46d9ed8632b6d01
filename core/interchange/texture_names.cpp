#include "core/interchange/texture_names.h"

#include "core/base/files.h"
#include "core/material/material.h"
#include "core/schema/json.h"
#include "core/schema/resources.h"

#include <QRegularExpression>

#include <set>

namespace nacre {
namespace {

constexpr Names<MapRole, 11> roleNames{{"baseColor", "diffuse", "metallic", "roughness", "glossiness", "specular",
                                        "normal", "occlusion", "opacity", "emissive", "height"}};
constexpr Names<Workflow, 2> workflowNames{{"metal-rough", "spec-gloss"}};
constexpr Names<Green, 4> greenNames{{"up", "down", "usually-up", "usually-down"}};

struct Vocabulary {
    QRegularExpression prefix;       ///< Starts a name and means nothing, as Unreal's "T".
    QRegularExpression setQualifier; ///< May follow the set's name or the map's, as a resolution does.
    QRegularExpression mapQualifier; ///< May follow the map's name only.
    std::map<std::string, Workflow> workflows;
    std::map<std::string, MapKind> kinds; ///< By each of their names.
};

QRegularExpression readPatterns(const JsonCursor& list) {
    QStringList patterns;
    for (const JsonCursor& pattern : list.elements()) {
        patterns.append(QString::fromStdString(pattern.text()));
    }
    QRegularExpression expression(QRegularExpression::anchoredPattern(patterns.join('|')));
    if (!expression.isValid()) {
        list.fail(expression.errorString().toStdString());
    }
    return expression;
}

MapKind readKind(const JsonCursor& map) {
    map.allowOnly({"names", "gives", "green"});
    map["gives"].allowOnly(roleNames.list());
    MapKind kind;
    for (const auto& [name, channel] : map["gives"].members()) {
        if (const std::optional<MapRole> role = roleNames.find(name)) {
            kind.gives[*role] = channel.text() == "rgb" ? std::nullopt : std::optional(channel.oneOf(channelNames));
        }
    }
    if (const std::optional<JsonCursor> green = map.find("green")) {
        kind.green = green->oneOf(greenNames);
    }
    return kind;
}

Vocabulary readVocabulary() {
    const Path file = "resources/texture-names.json";
    const Json json = parseJson(readResource(toUtf8(file)), file);
    const JsonCursor root(json, file);
    Vocabulary vocabulary{readPatterns(root["prefixes"]), readPatterns(root["setQualifiers"]),
                          readPatterns(root["mapQualifiers"])};
    for (const auto& [ending, workflow] : root["workflows"].members()) {
        vocabulary.workflows[ending] = workflow.oneOf(workflowNames);
    }
    for (const JsonCursor& map : root["maps"].elements()) {
        MapKind kind = readKind(map);
        kind.rank = vocabulary.kinds.size();
        for (const JsonCursor& name : map["names"].elements()) {
            if (!vocabulary.kinds.emplace(name.text(), kind).second) {
                name.fail("this name is given to two maps");
            }
        }
    }
    return vocabulary;
}

struct Word {
    QString text; ///< In lower case.
    qsizetype start;
    qsizetype end;
};

using Words = std::span<const Word>;

/// Words end at separators and where a capital starts a new one, but not at digits: "Metal025" is not about metal.
std::vector<Word> splitWords(const QString& stem) {
    static const QRegularExpression word(R"([^\s_.\-](?:(?!(?<=\p{Ll})\p{Lu}|\p{Lu}\p{Ll}{2})[^\s_.\-])*)");
    std::vector<Word> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(stem)) {
        words.push_back({match.captured().toCaseFolded(), match.capturedStart(), match.capturedEnd()});
    }
    return words;
}

std::string joined(Words words) {
    QString text;
    for (const Word& word : words) {
        text += word.text;
    }
    return text.toStdString();
}

bool matches(const QRegularExpression& pattern, const Word& word) {
    return pattern.match(word.text).hasMatch();
}

/// Every way to read a name. The last has no map.
std::vector<NamedImage> readingsOf(const Path& file) {
    static const Vocabulary vocabulary = readVocabulary();
    const QString stem = QString::fromStdString(toUtf8(file.stem()));
    const std::vector<Word> allWords = splitWords(stem);
    const Words words = Words(allWords).subspan(allWords.size() > 1 && matches(vocabulary.prefix, allWords[0]) ? 1 : 0);

    std::vector<NamedImage> readings;
    const auto addReading = [&](Words set, const MapKind* kind, std::optional<Workflow> workflow) {
        while (!set.empty() && matches(vocabulary.setQualifier, set.back())) {
            set = set.first(set.size() - 1);
        }
        const QString name = set.empty() ? QString() : stem.first(set.back().end).sliced(set.front().start);
        readings.push_back({file, name.toStdString(), joined(set), kind, workflow});
    };
    std::optional<Workflow> workflow;
    for (std::size_t end = words.size(); end > 0; --end) {
        for (std::size_t start = 0; start < end; ++start) {
            if (const auto kind = vocabulary.kinds.find(joined(words.subspan(start, end - start)));
                kind != vocabulary.kinds.end()) {
                addReading(words.first(start), &kind->second, workflow);
            }
        }
        const Word& last = words[end - 1];
        const auto ending = vocabulary.workflows.find(last.text.toStdString());
        if (end == words.size() && ending != vocabulary.workflows.end()) {
            workflow = ending->second;
        } else if (!matches(vocabulary.setQualifier, last) && !matches(vocabulary.mapQualifier, last)) {
            break;
        }
    }
    addReading(words, nullptr, std::nullopt);
    return readings;
}

} // namespace

std::vector<NamedImage> readImageNames(std::span<const Path> files) {
    std::vector<std::vector<NamedImage>> readings;
    std::map<std::pair<Path, std::string>, std::set<Path>> possibleMembers;
    for (const Path& file : files) {
        for (const NamedImage& reading : readings.emplace_back(readingsOf(file))) {
            possibleMembers[{file.parent_path(), reading.setKey}].insert(file);
        }
    }
    // In a tie the shorter set name wins, which is the longer map name: "base color" before "color".
    const auto merit = [&](const NamedImage& reading) {
        return std::pair(possibleMembers[{reading.file.parent_path(), reading.setKey}].size(),
                         -std::ssize(reading.setKey));
    };
    std::vector<NamedImage> images;
    images.reserve(readings.size());
    for (const std::vector<NamedImage>& choices : readings) {
        images.push_back(*std::ranges::max_element(choices, {}, merit));
    }
    return images;
}

} // namespace nacre
