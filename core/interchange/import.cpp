#include "core/interchange/import.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/interchange/import_builder.h"
#include "core/interchange/model_materials.h"
#include "core/mesh/foreign_file.h"
#include "core/mesh/gltf_file.h"
#include "core/mesh/mesh.h"
#include "core/mesh/model.h"
#include "core/texture/image.h"

namespace nacre {
namespace {

/// A download may name any image of the user's, or link to it. Its own lie in `folder`, or in one such as "textures"
/// beside that.
void noteStrayImages(Import& import, const Path& folder, const NamingRules& rules) {
    const Path above = realPath(folder).parent_path();
    Diagnostics notes;
    for (ImportedMaterial& imported : import.materials) {
        for (const TextureInput* texture : editableTextures(imported.material)) {
            if (import.embeddedImages.contains(texture->file) || leadsInto(texture->file, folder)) {
                continue;
            }
            const Path real = realPath(texture->file);
            if (!matches(rules.plainFolder, toUtf8(*real.lexically_proximate(above).begin()))) {
                notes.push_back({Severity::Warning, real, {}, "is taken in, though it lies outside " + toUtf8(folder)});
            }
        }
    }
    appendNew(import.notes, notes);
}

/// `foreign` is nothing for a glTF file.
Import readMaterials(const Path& file, const NamingRules& rules, const std::optional<ForeignModel>& foreign) {
    Import import = foreign ? importForeignMaterials(*foreign, file, rules) : importGltfMaterials(file);
    if (import.materials.empty()) {
        throw Error(file, "holds neither materials nor meshes");
    }
    noteStrayImages(import, file.parent_path(), rules);
    return import;
}

std::vector<std::vector<std::size_t>> uvSetsReadBy(Import& import) {
    std::vector<std::vector<std::size_t>> sets(import.materials.size());
    for (std::size_t slot = 0; slot < sets.size(); ++slot) {
        std::ranges::transform(editableTextures(import.materials[slot].material), std::back_inserter(sets[slot]),
                               &TextureInput::uvSet);
    }
    return sets;
}

/// The bake must not hold up a large model, and what Nacre exported comes back as it was.
void addSelfShadows(Import& import, const ModelParts& model) {
    constexpr std::size_t mostTriangles = 250'000;
    std::size_t triangles = 0;
    for (const ModelPart& part : model.parts) {
        triangles += part.geometry.indices.size() / 3;
    }
    if (import.isFromNacre || triangles > mostTriangles) {
        return;
    }
    for (ImportedMaterial& imported : import.materials) {
        if (!imported.material.features.contains("unlit")) {
            imported.material.features.try_emplace("selfShadow");
        }
    }
}

} // namespace

Import importSets(SetSurvey survey, const Path& source) {
    parallelFor(survey.sets.size(), [&](std::size_t index) {
        if (TextureSet& set = survey.sets[index]; !set.isSkipped) {
            std::ranges::for_each(set.maps, readPixels);
            set.isSkipped = set.isEmpty();
        }
    });
    ImportBuilder builder;
    for (const TextureSet& set : survey.sets) {
        noteGuesses(set, builder);
        if (!set.isSkipped) {
            builder.add(set.name, materialOf(set));
        }
    }
    Import import = builder.finish();
    appendNew(import.notes, survey.notes);
    if (import.materials.empty()) {
        const std::string example = import.notes.empty() ? "" : " (" + describe(import.notes.front()) + ")";
        throw Error(source,
                    "no texture set was found: maps need names such as wall_color.png and wall_normal.png" + example);
    }
    std::erase_if(survey.sets, [](const TextureSet& set) { return set.isSkipped; });
    import.sets = std::move(survey.sets);
    return import;
}

Import importTextureFiles(std::span<const Path> files, const NamingRules& rules) {
    return importSets(surveyTextureSets(files, rules));
}

Import importModel(const Path& model, const NamingRules& rules, ModelUse use, const IsCancelled& isCancelled) {
    const Path file = absolutePath(model);
    const auto written = writtenTime(file);
    std::optional<ForeignModel> foreign =
        isGltfFile(file) ? std::nullopt : std::optional(readForeignModel(file, isCancelled));
    Import import = readMaterials(file, rules, foreign);
    try {
        ModelParts parts = foreign ? partsOf(std::move(*foreign), file) : readGltfParts(file);
        if (parts.parts.empty()) {
            throw Error(file, "holds no triangles");
        }
        addSelfShadows(import, parts);
        if (use != ModelUse::Draw) {
            import.model = inspectModel(parts, uvSetsReadBy(import));
        }
        import.partNames = partNamesOf(parts);
        if (use != ModelUse::Report) {
            import.loaded = finishModel(std::move(parts), file, written);
        }
    } catch (const Error& error) {
        // Its materials are still of use.
        import.notes.push_back({Severity::Warning, file, "geometry", error.diagnostic().message});
    }
    return import;
}

Import importSource(const Path& source, const NamingRules& rules) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(source, error);
    if (error) {
        throw Error(source, "cannot be read: " + error.message());
    }
    if (const bool isFolder = std::filesystem::is_directory(status); isFolder || isImageFile(source)) {
        Import import = importSets(surveyTextureSets({&source, 1}, rules), source);
        noteStrayImages(import, isFolder ? absolutePath(source) : absolutePath(source).parent_path(), rules);
        return import;
    }
    if (isModelFile(source)) {
        return importModel(source, rules);
    }
    throw Error(source, "is neither a folder of textures, an image nor a model");
}

} // namespace nacre
