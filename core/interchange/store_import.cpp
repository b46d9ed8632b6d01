// Plans every file of an import first, and writes only once the whole plan stands.
#include "core/base/files.h"
#include "core/interchange/import_builder.h"
#include "core/material/material_file.h"
#include "core/texture/image.h"

#include <algorithm>
#include <functional>

namespace nacre {
namespace {

namespace fs = std::filesystem;

struct PlannedFile {
    Path target;
    std::function<Bytes()> content; ///< Read when needed, so that only one image is in memory at a time.
    bool replaces = false;
};

using Plan = std::vector<PlannedFile>;

bool isPresent(const Path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool isInside(const Path& path, const Path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// Adds a file to the plan, unless it is already there with the same bytes.
void planFile(Plan& plan, const Path& target, std::function<Bytes()> content) {
    std::error_code ignored;
    if (!fs::is_regular_file(target, ignored) || readFile(target) != content()) {
        plan.push_back({target, std::move(content), isPresent(target)});
    }
}

Path materialPath(const Path& folder, const std::string& name) {
    return folder / fromUtf8(name + std::string(materialExtension));
}

Plan planMaterial(ImportedMaterial imported, const Import& import, const Path& folder) {
    const Path textureFolder = folder / "textures" / fromUtf8(imported.name);
    const std::vector<TextureInput*> textures = texturesOf(imported.material);
    std::map<Path, Path> targets;
    UniqueNames names;
    for (const TextureInput* texture : textures) {
        if (texture->file.parent_path() == textureFolder) {
            names.take(toUtf8(texture->file.filename()));
        }
    }

    Plan plan;
    for (TextureInput* texture : textures) {
        const Path source = texture->file;
        const bool isEmbedded = import.embeddedImages.contains(source);
        const auto [target, isNew] = targets.try_emplace(source, source);
        if (isNew && !isEmbedded) {
            // Throws for a missing file, and keeps a model from having any other file of the user's copied.
            inspectImage(source);
        }
        if (isNew && (isEmbedded || !isInside(source, folder))) {
            target->second = textureFolder / fromUtf8(names.take(toUtf8(source.stem()), toUtf8(source.extension())));
            planFile(plan, target->second, [&import, source, isEmbedded] {
                return isEmbedded ? import.embeddedImages.at(source) : readFile(source);
            });
        }
        texture->file = target->second;
    }
    const Path file = materialPath(folder, imported.name);
    planFile(plan, file, [text = formatMaterial(imported.material, file)] { return Bytes(text.begin(), text.end()); });
    return plan;
}

/// New files are written first, so that a full disk is met before anything is replaced, and textures before materials.
void carryOut(Plan plan) {
    std::ranges::sort(plan, {}, [](const PlannedFile& file) {
        return std::pair(file.replaces, file.target.extension() == materialExtension);
    });
    std::vector<Path> created;
    try {
        for (const PlannedFile& file : plan) {
            const auto earlierCount = std::ssize(created);
            for (Path path = file.target; path.has_relative_path() && !isPresent(path); path = path.parent_path()) {
                created.insert(created.begin() + earlierCount, path);
            }
            writeFile(file.target, file.content());
        }
    } catch (...) {
        for (; !created.empty(); created.pop_back()) {
            std::error_code ignored;
            fs::remove(created.back(), ignored);
        }
        throw;
    }
}

} // namespace

std::vector<Path> storeImport(const Import& import, const Path& folder, OnClash onClash) {
    const Path root = absolutePath(folder);
    UniqueNames names;
    for (const ImportedMaterial& imported : import.materials) {
        names.take(imported.name);
    }

    Plan whole;
    std::vector<Path> stored;
    for (const ImportedMaterial& imported : import.materials) {
        std::string name = imported.name;
        Plan plan = planMaterial(imported, import, root);
        while (onClash != OnClash::Replace && std::ranges::any_of(plan, &PlannedFile::replaces)) {
            if (onClash == OnClash::Refuse) {
                throw Error(std::ranges::find_if(plan, &PlannedFile::replaces)->target,
                            "already exists with other content, so nothing was imported");
            }
            name = names.take(imported.name);
            plan = planMaterial({name, imported.material}, import, root);
        }
        whole.insert(whole.end(), plan.begin(), plan.end());
        stored.push_back(materialPath(root, name));
    }
    carryOut(std::move(whole));
    return stored;
}

void extractEmbeddedImages(Import& import, const Path& folder) {
    const auto targetOf = [&](const Path& image) {
        return absolutePath(folder) / image.filename();
    };
    Plan plan;
    for (const auto& image : import.embeddedImages) {
        planFile(plan, targetOf(image.first), [&image] { return image.second; });
    }
    carryOut(std::move(plan));
    for (ImportedMaterial& imported : import.materials) {
        for (TextureInput* texture : texturesOf(imported.material)) {
            if (import.embeddedImages.contains(texture->file)) {
                texture->file = targetOf(texture->file);
            }
        }
    }
    import.embeddedImages.clear();
}

} // namespace nacre
