// Makes materials from texture sets and models, and stores them in a project. Bad input throws Error.
#pragma once

#include "core/base/bytes.h"
#include "core/material/material.h"

#include <map>
#include <span>

namespace nacre {

struct ImportedMaterial {
    std::string name; ///< Safe as a file name on every system, and unique in its Import whatever the letter case.
    Material material;
};

struct Import {
    std::vector<ImportedMaterial> materials; ///< Their texture paths are absolute.
    std::map<Path, Bytes> embeddedImages;    ///< By the made-up paths under which the materials know them.
    Diagnostics notes;                       ///< Warnings about guesses, and about what was left out.
};

/// One material for each set, and an Error if there is none. Only a folder with no set has its subfolders searched.
Import importTextureSets(const Path& folder);

/// The same for loose files. A single image whose name tells nothing is taken as a base colour.
Import importTextureFiles(std::span<const Path> files);

/// `materials[i]` is for the parts whose MeshPart::materialSlot is `i`.
Import importModelMaterials(const Path& model);

/// A folder, a model or one image.
Import importSource(const Path& source);

/// What to do where a file exists with other content.
enum class OnClash {
    Refuse, ///< Throws before anything is written.
    Rename, ///< Stores the material as NAME-2, NAME-3 and so on.
    Replace,
};

/// Writes `folder`/NAME.nmat for each material, and returns those paths in order. Embedded textures and those outside
/// `folder` are written to `folder`/textures/NAME. A failure leaves no new files behind.
std::vector<Path> storeImport(const Import& import, const Path& folder, OnClash onClash);

/// Moves the embedded images into files in `folder`, and points the materials at those.
void extractEmbeddedImages(Import& import, const Path& folder);

} // namespace nacre
