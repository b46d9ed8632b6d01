// Plans every file of an import first, and writes only once the whole plan stands.
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/interchange/import_builder.h"
#include "core/material/input_json.h"
#include "core/material/material_file.h"
#include "core/texture/image.h"

#include <QString>

#include <algorithm>
#include <functional>
#include <mutex>
#include <ranges>

namespace nacre {
namespace {

namespace fs = std::filesystem;

struct PlannedFile {
    Path target;
    std::function<Bytes()> content; ///< Read when needed, so that few images are in memory at a time.
    bool replaces = false;
};

using Plan = std::vector<PlannedFile>;

bool isMaterial(const PlannedFile& file) {
    return file.target.extension() == materialExtension;
}

/// With what is not UTF-8 replaced, so that a material can name it.
std::string asText(const Path& path) {
    return QString::fromStdString(toUtf8(path)).toStdString();
}

bool canStay(const Path& image, const Path& folder) {
    return isNamedUnder(image, folder) && canBeNamed(image, folder);
}

/// Adds an image to the plan, unless it is already there with the same bytes.
void planImage(Plan& plan, const Path& target, std::function<Bytes()> content) {
    std::error_code ignored;
    if (!fs::is_regular_file(target, ignored) || readFile(target) != content()) {
        plan.push_back({target, std::move(content), isTaken(target)});
    }
}

Path materialPath(const Path& folder, const std::string& name) {
    return folder / fromUtf8(name + std::string(materialExtension));
}

Plan planMaterial(ImportedMaterial imported, const Import& import, const Path& folder) {
    const Path textureFolder = folder / "textures" / fromUtf8(imported.name);
    const std::vector<TextureInput*> textures = editableTextures(imported.material);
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
        if (isNew && (isEmbedded || !canStay(source, folder))) {
            target->second = textureFolder / fromUtf8(names.take(asText(source.stem()), asText(source.extension())));
            requireWithin(target->second, folder / "textures");
            planImage(plan, target->second, [&import, source, isEmbedded] {
                return isEmbedded ? import.embeddedImages.at(source) : readFile(source);
            });
        }
        texture->file = target->second;
    }
    const Path file = materialPath(folder, imported.name);
    requireWithin(file, folder);
    if (const std::string text = formatMaterial(imported.material, file); !holdsText(file, text)) {
        plan.push_back({file, [text] { return Bytes(text.begin(), text.end()); }, isTaken(file)});
    }
    return plan;
}

std::vector<Plan> planMaterials(const Import& import, const Path& folder) {
    std::vector<Plan> plans(import.materials.size());
    parallelFor(plans.size(),
                [&](std::size_t index) { plans[index] = planMaterial(import.materials[index], import, folder); });
    return plans;
}

bool clashes(const Plan& plan) {
    return std::ranges::any_of(plan, &PlannedFile::replaces);
}

/// A material that stays as it is needs none of the new images either.
void keepWhatExists(Plan& plan) {
    if (plan.back().replaces && isMaterial(plan.back())) {
        plan.clear();
    }
    std::erase_if(plan, std::mem_fn(&PlannedFile::replaces));
}

/// The files and folders that carrying out the plan would make, each before what it holds.
std::set<Path> pathsToCreate(const Plan& plan) {
    std::set<Path> paths;
    for (const PlannedFile& file : plan) {
        for (Path path = file.target; path.has_relative_path() && !isTaken(path); path = path.parent_path()) {
            paths.insert(path);
        }
    }
    return paths;
}

/// New files are written first, so that a full disk is met before anything is replaced, and textures before materials.
void carryOut(const Plan& plan, const StoreOptions& options = {}) {
    std::map<std::pair<bool, bool>, std::vector<const PlannedFile*>> stages;
    for (const PlannedFile& file : plan) {
        stages[{file.replaces, isMaterial(file)}].push_back(&file);
    }
    const std::set<Path> created = pathsToCreate(plan);
    std::mutex counting;
    std::size_t written = 0;
    try {
        for (const auto& stage : stages) {
            parallelFor(stage.second.size(), [&](std::size_t index) {
                const PlannedFile& file = *stage.second[index];
                if (!file.replaces && options.cancellation.stop_requested()) {
                    throw Error({}, "the import was cancelled");
                }
                writeFile(file.target, file.content());
                if (options.progress) {
                    const std::scoped_lock lock(counting);
                    options.progress(++written, plan.size());
                }
            });
        }
    } catch (...) {
        std::ranges::for_each(created | std::views::reverse, [](const Path& path) {
            std::error_code ignored;
            fs::remove(path, ignored);
        });
        throw;
    }
}

} // namespace

std::vector<ImportClash> findClashes(const Import& import, const Path& folder) {
    const std::vector<Plan> plans = planMaterials(import, absolutePath(folder));
    std::vector<ImportClash> found;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        ImportClash clash{import.materials[index].name};
        for (const PlannedFile& file : plans[index]) {
            if (file.replaces) {
                clash.files.push_back(file.target);
            }
        }
        if (!clash.files.empty()) {
            found.push_back(std::move(clash));
        }
    }
    return found;
}

std::vector<Path> storeImport(const Import& import, const Path& folder, OnClash onClash, const StoreOptions& options) {
    const Path root = absolutePath(folder);
    UniqueNames names;
    for (const ImportedMaterial& imported : import.materials) {
        names.take(imported.name);
    }

    std::vector<Plan> plans = planMaterials(import, root);
    Plan whole;
    std::vector<Path> stored;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const ImportedMaterial& imported = import.materials[index];
        const auto given = options.answers.find(imported.name);
        const OnClash answer = given == options.answers.end() ? onClash : given->second;
        Plan& plan = plans[index];
        if (answer == OnClash::Refuse && clashes(plan)) {
            throw Error(std::ranges::find_if(plan, &PlannedFile::replaces)->target,
                        "already exists with other content, so nothing was imported");
        }
        if (answer == OnClash::Keep && clashes(plan)) {
            keepWhatExists(plan);
        }
        std::string name = imported.name;
        while (answer == OnClash::Rename && clashes(plan)) {
            name = names.take(imported.name);
            plan = planMaterial({name, imported.material}, import, root);
        }
        whole.insert(whole.end(), plan.begin(), plan.end());
        stored.push_back(materialPath(root, name));
    }
    carryOut(whole, options);
    return stored;
}

void extractEmbeddedImages(Import& import, const Path& folder) {
    const auto targetOf = [&](const Path& image) {
        return absolutePath(folder) / image.filename();
    };
    Plan plan;
    for (const auto& image : import.embeddedImages) {
        planImage(plan, targetOf(image.first), [&image] { return image.second; });
    }
    carryOut(plan);
    for (ImportedMaterial& imported : import.materials) {
        for (TextureInput* texture : editableTextures(imported.material)) {
            if (import.embeddedImages.contains(texture->file)) {
                texture->file = targetOf(texture->file);
            }
        }
    }
    import.embeddedImages.clear();
}

} // namespace nacre
