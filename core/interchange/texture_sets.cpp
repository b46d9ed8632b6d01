// Finds image files and groups them into texture sets.
#include "core/base/files.h"
#include "core/interchange/set_material.h"

#include <set>

namespace nacre {
namespace {

namespace fs = std::filesystem;

constexpr int deepestSubfolder = 3;

/// What becomes of images that form no set.
enum class Strays { LeaveOut, TakeAsColor };

void addSet(std::span<const NamedImage> set, Strays strays, ImportBuilder& builder) {
    const auto firstMap = std::ranges::find_if(set, [](const NamedImage& image) { return image.kind != nullptr; });
    if (firstMap == set.end() && strays == Strays::LeaveOut) {
        for (const NamedImage& image : set) {
            builder.note(image.file, "left out: its name does not say which map it is");
        }
        return;
    }
    std::vector<SetImage> images;
    for (const NamedImage& image : set) {
        try {
            images.push_back({image, inspectImage(image.file)});
        } catch (const Error& error) {
            builder.note(image.file, "left out: " + error.diagnostic().message);
        }
    }
    if (std::optional<Material> material = materialOfSet(images, builder)) {
        const NamedImage& namesake = firstMap != set.end() ? *firstMap : set.front();
        const std::string folderName = toUtf8(namesake.file.parent_path().filename());
        builder.add(namesake.setName.empty() ? folderName : namesake.setName, std::move(*material));
    }
}

void addSets(const std::set<Path>& files, Strays strays, ImportBuilder& builder) {
    std::map<std::pair<Path, std::string>, std::vector<NamedImage>> sets;
    for (const NamedImage& image : readImageNames(std::vector(files.begin(), files.end()))) {
        sets[{image.file.parent_path(), image.setKey}].push_back(image);
    }
    for (const auto& [key, set] : sets) {
        addSet(set, strays, builder);
    }
}

void addFolder(const Path& folder, int depth, ImportBuilder& builder) {
    std::set<Path> images;
    std::set<Path> subfolders;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            if (toUtf8(entry.path().filename()).starts_with('.')) {
                continue;
            }
            if (entry.is_directory()) {
                subfolders.insert(entry.path());
            } else if (isImageFile(entry.path())) {
                images.insert(entry.path());
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw Error(error.path1(), "cannot be read: " + error.code().message());
    }

    const std::size_t countBefore = builder.materialCount();
    addSets(images, Strays::LeaveOut, builder);
    if (builder.materialCount() == countBefore && depth < deepestSubfolder) {
        for (const Path& subfolder : subfolders) {
            addFolder(subfolder, depth + 1, builder);
        }
    }
}

Import finishSets(ImportBuilder& builder, const Path& source) {
    Import import = builder.finish();
    if (import.materials.empty()) {
        const std::string example = import.notes.empty() ? "" : " (" + describe(import.notes.front()) + ")";
        throw Error(source,
                    "no texture set was found: maps need names such as wall_color.png and wall_normal.png" + example);
    }
    return import;
}

} // namespace

Import importTextureSets(const Path& folder) {
    ImportBuilder builder;
    addFolder(absolutePath(folder), 0, builder);
    return finishSets(builder, folder);
}

Import importTextureFiles(std::span<const Path> files) {
    ImportBuilder builder;
    std::set<Path> images;
    for (const Path& file : files) {
        if (isImageFile(file)) {
            images.insert(absolutePath(file));
        } else {
            builder.note(file, "left out: it is not an image");
        }
    }
    addSets(images, images.size() == 1 ? Strays::TakeAsColor : Strays::LeaveOut, builder);
    return finishSets(builder, {});
}

} // namespace nacre
