#include "core/interchange/model_images.h"

#include "core/base/files.h"
#include "core/interchange/set_survey.h"
#include "core/material/path_spelling.h"
#include "core/mesh/assimp_file.h"

#include <QTemporaryDir>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

/// Assimp's raw texels are BGRA, as a TGA file's are.
Bytes toTga(const aiTexture& texture) {
    constexpr std::uint16_t trueColor = 2;
    constexpr std::uint16_t topDownWithAlpha = 0x2820;
    const std::array<std::uint16_t, 9> header{0,
                                              trueColor,
                                              0,
                                              0,
                                              0,
                                              0,
                                              static_cast<std::uint16_t>(texture.mWidth),
                                              static_cast<std::uint16_t>(texture.mHeight),
                                              topDownWithAlpha};
    const ByteView texels = bytesOf(std::span(texture.pcData, std::size_t{texture.mWidth} * texture.mHeight));
    Bytes bytes(sizeof(header) + texels.size());
    std::ranges::copy(texels, std::ranges::copy(bytesOf(header), bytes.begin()).out);
    return bytes;
}

Bytes fileBytesOf(const aiTexture& texture) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(texture.pcData);
    return texture.mHeight > 0 ? toTga(texture) : Bytes(bytes, bytes + texture.mWidth);
}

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

ModelImages::ModelImages(const aiScene& scene, const Path& model, const NamingRules& rules, ImportBuilder& builder)
    : m_scene(scene), m_model(model), m_rules(rules), m_builder(builder),
      m_hasOneMaterial(materialsBySlot(scene).size() == 1) {}

std::optional<Path> ModelImages::locate(const std::string& name) {
    const auto [entry, isNew] = m_located.try_emplace(name);
    if (!isNew) {
        return entry->second;
    }
    const Path named = withForwardSlashes(name);
    if (const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.c_str())) {
        entry->second = embed(*embedded, name.starts_with('*') && embedded->mFilename.length > 0
                                             ? withForwardSlashes(embedded->mFilename.C_Str())
                                             : named);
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

std::optional<Path> ModelImages::embed(const aiTexture& texture, const Path& named) {
    const std::string hint = texture.mHeight > 0 ? "tga" : texture.achFormatHint;
    const Path file = hint.empty() ? named : Path(named).replace_extension(fromUtf8(hint));
    if (!isImageFile(file)) {
        return std::nullopt;
    }
    Path image =
        m_builder.embed(m_model, toUtf8(file.stem()), lowerCaseExtension(file).substr(1), fileBytesOf(texture));
    m_embedded[image] = &texture;
    return image;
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
    for (const std::string& key : setKeysOf(toUtf8(m_model.stem()), material, m_hasOneMaterial, m_rules)) {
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
    writeFile(copy, fileBytesOf(*embedded->second));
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
