#include "core/interchange/texture_names.h"

#include "core/base/files.h"

#include <set>

namespace nacre {
namespace {

struct Word {
    std::string text; ///< In lower case.
    qsizetype start;
    qsizetype end;
};

using Words = std::span<const Word>;

/// Words end at separators and where a capital starts a new one, but not at digits: "Metal025" is not about metal.
/// "sRGB" is one word. A prefix is dropped.
std::vector<Word> splitWords(const QString& stem, const NamingRules& rules) {
    static const QRegularExpression word(R"(sRGB|[^\s_.\-](?:(?!(?<=\p{Ll})\p{Lu}|\p{Lu}\p{Ll}{2})[^\s_.\-])*)");
    std::vector<Word> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(stem)) {
        words.push_back({match.captured().toCaseFolded().toStdString(), match.capturedStart(), match.capturedEnd()});
    }
    if (words.size() > 1 && matches(rules.prefix, words.front().text)) {
        words.erase(words.begin());
    }
    return words;
}

QString stemOf(const Path& file) {
    return QString::fromStdString(toUtf8(file.stem()));
}

std::string joined(Words words) {
    std::string text;
    for (const Word& word : words) {
        text += word.text;
    }
    return text;
}

Words withoutEnding(Words words, const QRegularExpression& pattern) {
    while (!words.empty() && matches(pattern, words.back().text)) {
        words = words.first(words.size() - 1);
    }
    return words;
}

/// Each takes off what those before it do, and more.
enum class Trim { Nothing, Qualifiers, Affixes };

/// Of a model or a material. Empty if nothing is left of the name.
std::string keyOf(const std::string& name, Trim trim, const NamingRules& rules) {
    const std::vector<Word> allWords = splitWords(QString::fromStdString(name), rules);
    Words words(allWords);
    if (trim != Trim::Nothing) {
        words = withoutEnding(withoutEnding(words, rules.mapQualifier), rules.setQualifier);
    }
    if (trim == Trim::Affixes && words.size() > 1) {
        words =
            matches(rules.modelAffix, words.front().text) ? words.subspan(1) : withoutEnding(words, rules.modelAffix);
    }
    return joined(words);
}

Path homeOf(const Path& file, const NamingRules& rules) {
    Path home = file.parent_path();
    while (home.parent_path().has_relative_path() && matches(rules.plainFolder, toUtf8(home.filename()))) {
        home = home.parent_path();
    }
    return home;
}

/// Every way to read a name. The last has no map.
std::vector<NamedImage> readingsOf(const Path& file, const NamingRules& rules) {
    const QString stem = stemOf(file);
    const std::vector<Word> allWords = splitWords(stem, rules);
    const Words words(allWords);

    std::vector<NamedImage> readings;
    const auto addReading = [&, home = homeOf(file, rules)](Words set, NamedImage reading, const std::string& tile) {
        set = withoutEnding(set, rules.setQualifier);
        const QString name = set.empty() ? QString() : stem.first(set.back().end).sliced(set.front().start);
        reading.file = file;
        reading.home = home;
        reading.setName = name.toStdString() + (tile.empty() || set.empty() ? tile : '_' + tile);
        reading.setKey = joined(set) + tile;
        readings.push_back(std::move(reading));
    };
    std::optional<NamedWorkflow> workflow;
    std::string tile;
    for (std::size_t end = words.size(); end > 0; --end) {
        for (std::size_t start = 0; start < end; ++start) {
            if (const auto kind = rules.kinds.find(joined(words.subspan(start, end - start)));
                kind != rules.kinds.end()) {
                addReading(words.first(start), {.kind = &kind->second, .workflow = workflow}, tile);
            }
        }
        const std::string& last = words[end - 1].text;
        if (matches(rules.preview, last)) {
            addReading(words.first(end - 1), {.unmapped = Unmapped::Preview}, {});
        }
        if (const auto ending = rules.workflows.find(last); end == words.size() && ending != rules.workflows.end()) {
            workflow = ending->second;
        } else if (matches(rules.tile, last)) {
            tile = last;
        } else if (!matches(rules.setQualifier, last) && !matches(rules.mapQualifier, last)) {
            break;
        }
    }
    addReading(words, {}, {});
    return readings;
}

/// An image that would be alone joins the set whose name its own starts with, so that it can be given a role there.
void adoptStrays(std::vector<NamedImage>& images, const NamingRules& rules) {
    std::set<std::pair<Path, std::string>> sets;
    for (const NamedImage& image : images) {
        if (image.kind != nullptr) {
            sets.emplace(image.home, image.setKey);
        }
    }
    for (NamedImage& image : images) {
        if (sets.contains({image.home, image.setKey})) {
            continue;
        }
        const bool wasPreview = image.unmapped == Unmapped::Preview;
        image = readingsOf(image.file, rules).back();
        const std::vector<Word> words = splitWords(stemOf(image.file), rules);
        for (std::size_t count = words.size(); count > 0; --count) {
            if (const std::string key = joined(Words(words).first(count - 1)); sets.contains({image.home, key})) {
                image.setKey = key;
                image.unmapped = wasPreview ? Unmapped::Preview : Unmapped::Unknown;
                break;
            }
        }
    }
}

} // namespace

std::vector<NamedImage> readImageNames(std::span<const Path> files, const NamingRules& rules) {
    std::vector<std::vector<NamedImage>> readings;
    std::map<std::pair<Path, std::string>, std::set<const Path*>> possibleMembers;
    for (const Path& file : files) {
        for (const NamedImage& reading : readings.emplace_back(readingsOf(file, rules))) {
            possibleMembers[{reading.home, reading.setKey}].insert(&file);
        }
    }
    // In a tie the shorter set name wins, which is the longer map name: "base color" before "color".
    const auto merit = [&](const NamedImage& reading) {
        return std::pair(possibleMembers[{reading.home, reading.setKey}].size(), -std::ssize(reading.setKey));
    };
    std::vector<NamedImage> images;
    images.reserve(readings.size());
    for (const std::vector<NamedImage>& choices : readings) {
        images.push_back(*std::ranges::max_element(choices, {}, merit));
    }
    adoptStrays(images, rules);
    return images;
}

const MapKind* kindNamedBy(const Path& file, const NamingRules& rules) {
    return readImageNames({&file, 1}, rules).front().kind;
}

std::vector<std::string> setKeysOf(const std::string& model, const std::string& material, bool isOnlyMaterial,
                                   const NamingRules& rules) {
    std::vector<std::string> keys;
    for (const Trim trim : {Trim::Nothing, Trim::Qualifiers, Trim::Affixes}) {
        const std::string modelKey = keyOf(model, trim, rules);
        const std::string materialKey = keyOf(material, trim, rules);
        if (!materialKey.empty()) {
            keys.insert(keys.end(), {modelKey + materialKey, materialKey});
        }
        if (isOnlyMaterial && !modelKey.empty()) {
            keys.push_back(modelKey);
        }
    }
    return keys;
}

} // namespace nacre
