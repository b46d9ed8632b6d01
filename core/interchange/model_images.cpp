#include "core/interchange/model_images.h"

#include "core/base/files.h"
#include "core/interchange/set_survey.h"
#include "core/material/path_spelling.h"

#include <QTemporaryDir>
#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

FolderListing entriesOrNone(const Path& folder) {
    try {
        return listEntries(folder);
    } catch (const Error&) {
        // An image that is not found gets its own note.
        return {};
    }
}

} // namespace

Path withForwardSlashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return fromUtf8(name);
}

ModelImages::ModelImages(const ForeignModel& source, const Path& model, const NamingRules& rules,
                         ImportBuilder& builder)
    : m_source(source), m_model(model), m_rules(rules), m_builder(builder) {}

std::optional<Path> ModelImages::locate(const ForeignTexture& texture) {
    const auto [entry, isNew] = m_located.try_emplace(texture.name);
    if (!isNew) {
        return entry->second;
    }
    const Path named = withForwardSlashes(texture.name);
    if (texture.image) {
        const ForeignImage& image = m_source.images[*texture.image];
        const bool isNumbered = texture.name.starts_with('*') && !image.name.empty();
        entry->second = embed(image, isNumbered ? withForwardSlashes(image.name) : named);
    }
    if (!entry->second) {
        entry->second = findFile(named);
    }
    if (!entry->second) {
        m_builder.note(m_model, fmt::format("{} is left out: {}", toUtf8(named),
                                            isImageFile(named) ? "it was not found" : "its format cannot be read"));
    }
    return entry->second;
}

std::optional<Path> ModelImages::embed(const ForeignImage& image, const Path& named) {
    const Path file = image.format.empty() ? named : Path(named).replace_extension(fromUtf8(image.format));
    if (!isImageFile(file)) {
        return std::nullopt;
    }
    Path madeUp = m_builder.embed(m_model, toUtf8(file.stem()), lowerCaseExtension(file).substr(1), image.file);
    m_embedded[madeUp] = &image;
    return madeUp;
}

std::optional<Path> ModelImages::findFile(const Path& named) {
    const Path place = m_model.parent_path() / named;
    if (std::error_code absent; isImageFile(place) && std::filesystem::is_regular_file(place, absent)) {
        return absolutePath(place);
    }
    // Models are often passed on with their images converted, so the format is the first thing to give way.
    for (const auto part : {&Path::filename, &Path::stem}) {
        for (const NamedImage& image : nearby()) {
            if (folded((image.file.*part)()) == folded((named.*part)())) {
                if (part == &Path::stem) {
                    m_builder.note(image.file, fmt::format("stands in for {}", toUtf8(named.filename())));
                }
                return image.file;
            }
        }
    }
    return std::nullopt;
}

const std::vector<NamedImage>& ModelImages::nearby() {
    if (!m_nearby) {
        const Path folder = m_model.parent_path();
        const FolderListing beside = entriesOrNone(folder);
        std::vector<Path> files = beside.files;
        for (const std::vector<Path>& subfolders : {beside.folders, entriesOrNone(folder.parent_path()).folders}) {
            for (const Path& subfolder : subfolders) {
                if (subfolder != folder && matches(m_rules.plainFolder, toUtf8(subfolder.filename()))) {
                    std::ranges::copy(entriesOrNone(subfolder).files, std::back_inserter(files));
                }
            }
        }
        std::erase_if(files, [](const Path& file) { return !isImageFile(file); });
        m_nearby = readImageNames(files, m_rules);
    }
    return *m_nearby;
}

std::optional<TextureSet> ModelImages::findSet(const std::string& key) {
    std::vector<Path> files;
    for (const NamedImage& image : nearby()) {
        if (image.kind != nullptr && !key.empty() && image.setKey == key) {
            files.push_back(image.file);
        }
    }
    const std::vector<TextureSet> sets = surveyTextureSets(files, m_rules).sets;
    return sets.empty() || sets.front().isSkipped ? std::nullopt : std::optional(sets.front());
}

std::optional<TextureSet> ModelImages::setNamedAfter(const std::string& material) {
    const bool isOnlyMaterial = m_source.materials.size() == 1;
    for (const std::string& key : setKeysOf(toUtf8(m_model.stem()), material, isOnlyMaterial, m_rules)) {
        if (std::optional<TextureSet> set = findSet(key)) {
            return set;
        }
    }
    return std::nullopt;
}

std::optional<TextureSet> ModelImages::setOf(const Path& image) {
    const auto known = std::ranges::find(nearby(), image, &NamedImage::file);
    return findSet(known != nearby().end() ? known->setKey : readImageNames({&image, 1}, m_rules).front().setKey);
}

Handedness ModelImages::judge(const Path& image, Handedness guess) const {
    const auto embedded = m_embedded.find(image);
    if (embedded == m_embedded.end()) {
        return judgeHandedness(image, guess);
    }
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw Error(image, "cannot be unpacked: " + folder.errorString().toStdString());
    }
    const Path copy = fromUtf8(folder.path().toStdString()) / image.filename();
    writeFile(copy, embedded->second->file);
    return judgeHandedness(copy, guess);
}

bool ModelImages::isGreenDown(const Path& image) {
    const auto [entry, isNew] = m_greenDown.try_emplace(image);
    if (isNew) {
        const MapKind* kind = kindNamedBy(image, m_rules);
        Handedness handedness = kind != nullptr ? kind->handedness : Handedness();
        try {
            if (handedness.clue == GreenClue::Unread) {
                handedness = judge(image, handedness);
                m_builder.note(image, "taken as " + describe(handedness));
            }
        } catch (const Error& error) {
            m_builder.note(image, error.diagnostic().message);
        }
        entry->second = handedness.isGreenDown;
    }
    return entry->second;
}

} // namespace nacre
