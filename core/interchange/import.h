// Makes materials from texture sets and models, and stores them in a project. Bad input throws Error.
#pragma once

#include "core/base/bytes.h"
#include "core/interchange/set_survey.h"
#include "core/mesh/is_cancelled.h"
#include "core/mesh/model_report.h"

#include <functional>
#include <map>
#include <span>
#include <stop_token>

namespace nacre {

struct Model;

struct ImportedMaterial {
    std::string name; ///< Safe as a file name on every system, and unique in its Import whatever the letter case.
    Material material;
};

struct Import {
    std::vector<ImportedMaterial> materials; ///< Their texture paths are absolute.
    std::map<Path, Bytes> embeddedImages;    ///< By the made-up paths under which the materials know them.
    Diagnostics notes;                       ///< Warnings about guesses, and about what was left out.
    std::vector<TextureSet> sets;            ///< If the materials came from sets: that of each.
    std::optional<ModelReport> model;
    std::vector<std::string> partNames;  ///< With the report: as in Model.
    std::shared_ptr<const Model> loaded; ///< With the report, where it was asked for.
    bool isFromNacre = false;            ///< The source is a model that Nacre exported.
};

/// One material for each set that is not skipped, and an Error about `source` if there is none.
Import importSets(SetSurvey survey, const Path& source = {});

/// The same for loose files, as they are guessed.
Import importTextureFiles(std::span<const Path> files, const NamingRules& rules = builtInNamingRules());

enum class ModelUse { Report, Show, Draw };

/// `materials[i]` is for the parts whose MeshPart::materialSlot is `i`. There is a report unless the model is only to
/// be drawn. One that is to be shown or drawn is loaded from the same reading of the file.
Import importModel(const Path& model, const NamingRules& rules = builtInNamingRules(), ModelUse use = ModelUse::Report,
                   const IsCancelled& isCancelled = {});

/// A folder, a model or one image.
Import importSource(const Path& source, const NamingRules& rules = builtInNamingRules());

/// A material whose file, or one of whose images, exists with other content.
struct ImportClash {
    std::string name;
    std::vector<Path> files;
};

std::vector<ImportClash> findClashes(const Import& import, const Path& folder);

enum class OnClash {
    Refuse, ///< Throws before anything is written.
    Keep,   ///< Changes no file that exists.
    Replace,
    Rename, ///< Stores the material as NAME-2, NAME-3 and so on.
};

struct StoreOptions {
    std::map<std::string, OnClash> answers; ///< For single materials, by name.
    /// Called after each file, from any thread, one call at a time.
    std::function<void(std::size_t written, std::size_t total)> progress;
    std::stop_token cancellation; ///< Makes it fail, unless it has begun to replace files.
};

/// Writes `folder`/NAME.nmat for each material, and returns those paths in order. Embedded textures and those outside
/// `folder` are written to `folder`/textures/NAME. A failure leaves no new files behind.
std::vector<Path> storeImport(const Import& import, const Path& folder, OnClash onClash,
                              const StoreOptions& options = {});

/// Moves the embedded images into files in `folder`, and points the materials at those.
void extractEmbeddedImages(Import& import, const Path& folder);

} // namespace nacre
