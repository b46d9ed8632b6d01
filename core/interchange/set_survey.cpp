#include "core/interchange/set_survey.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/interchange/file_names.h"
#include "core/interchange/set_guess.h"
#include "core/material/material_file.h"

#include <fmt/format.h>

#include <set>

namespace nacre {
namespace {

namespace fs = std::filesystem;

constexpr int deepestSubfolder = 6;
constexpr std::size_t mostImages = 50'000;

/// An artist expects these to be used, and so must hear that they are not.
bool isUnreadableImage(const Path& file) {
    static const std::set<std::string> extensions{".avif", ".dds", ".gif", ".ktx", ".ktx2", ".psb", ".psd", ".tx"};
    return extensions.contains(lowerCaseExtension(file));
}

class ImageSearch {
public:
    ImageSearch(const NamingRules& rules, Diagnostics& notes) : m_rules(rules), m_notes(notes) {}

    void addSource(const Path& source) {
        if (std::error_code absent; fs::is_directory(source, absent) || !source.has_extension()) {
            addFolder(source, listEntries(source), 0);
        } else if (!addFile(source)) {
            leaveOut(source, "it is not an image");
        }
    }

    std::vector<Path> images() const { return {m_images.begin(), m_images.end()}; }

private:
    void leaveOut(const Path& path, const std::string& why) {
        m_notes.push_back({Severity::Warning, path, {}, "left out: " + why});
    }

    bool addFile(const Path& file) {
        const bool isImage = isImageFile(file) || isUnreadableImage(file);
        if (isImage) {
            m_images.insert(file);
        }
        return isImage;
    }

    void addFolder(const Path& folder, const FolderListing& listing, int depth) {
        // A link may lead back to a folder that has been seen.
        if (std::error_code ignored; !m_visited.insert(fs::weakly_canonical(folder, ignored)).second) {
            return;
        }
        for (const Path& file : listing.files) {
            addFile(file);
        }
        if (m_images.size() > mostImages) {
            throw Error(folder,
                        fmt::format("brings the images past the limit of {}: choose a smaller folder", mostImages));
        }
        for (const Path& subfolder : listing.folders) {
            if (!matches(m_rules.skippedFolder, toUtf8(subfolder.filename()))) {
                addSubfolder(subfolder, depth + 1);
            }
        }
    }

    void addSubfolder(const Path& folder, int depth) {
        if (depth > deepestSubfolder) {
            leaveOut(folder, fmt::format("it lies more than {} folders deep", deepestSubfolder));
            return;
        }
        FolderListing listing;
        try {
            listing = listEntries(folder);
        } catch (const Error& error) {
            leaveOut(folder, "it " + error.diagnostic().message);
            return;
        }
        // Or else an import into a subfolder would find its own copies the next time.
        if (std::ranges::count(listing.files, materialExtension, lowerCaseExtension) > 0) {
            leaveOut(folder, "it holds materials already");
        } else {
            addFolder(folder, listing, depth);
        }
    }

    const NamingRules& m_rules;
    Diagnostics& m_notes;
    std::set<Path> m_images;
    std::set<Path> m_visited;
};

TextureSet setOf(std::span<const NamedImage> images, bool takesAnyImage) {
    const auto firstMap = std::ranges::find_if(images, [](const NamedImage& image) { return image.kind != nullptr; });
    const NamedImage& namesake = firstMap != images.end() ? *firstMap : images.front();
    TextureSet set{namesake.setName.empty() ? toUtf8(namesake.home.filename()) : namesake.setName, namesake.home,
                   guessMaps(images)};
    set.isSkipped = set.isEmpty() || (firstMap == images.end() && !takesAnyImage);
    return set;
}

} // namespace

FolderListing listEntries(const Path& folder) {
    FolderListing listing;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code absent; !toUtf8(entry->path().filename()).starts_with('.')) {
            (entry->is_directory(absent) ? listing.folders : listing.files).push_back(entry->path());
        }
    }
    if (error) {
        throw Error(folder, "cannot be read: " + error.message());
    }
    std::ranges::sort(listing.files);
    std::ranges::sort(listing.folders);
    return listing;
}

SetSurvey surveyTextureSets(std::span<const Path> sources, const NamingRules& rules) {
    SetSurvey survey;
    ImageSearch search(rules, survey.notes);
    for (const Path& source : sources) {
        search.addSource(absolutePath(source));
    }
    const std::vector<Path> images = search.images();
    const bool isLoneImage = images.size() == 1 && std::ranges::any_of(sources, isImageFile);

    std::map<std::pair<Path, std::string>, std::vector<NamedImage>> byName;
    for (NamedImage& image : readImageNames(images, rules)) {
        byName[{image.home, image.setKey}].push_back(std::move(image));
    }
    std::vector<std::span<const NamedImage>> groups;
    groups.reserve(byName.size());
    for (const auto& [key, group] : byName) {
        groups.emplace_back(group);
    }
    survey.sets.resize(groups.size());
    parallelFor(groups.size(), [&](std::size_t group) { survey.sets[group] = setOf(groups[group], isLoneImage); });

    std::ranges::stable_partition(survey.sets, [](const TextureSet& set) { return !set.isSkipped; });
    UniqueNames names;
    for (TextureSet& set : survey.sets) {
        set.name = names.take(safeFileName(set.name));
    }
    return survey;
}

} // namespace nacre
