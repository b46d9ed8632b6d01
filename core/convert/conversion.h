// Converts a material from one workflow to the other.
#pragma once

#include "core/base/bytes.h"
#include "core/convert/deviation.h"
#include "core/material/project.h"

namespace nacre {

/// What becomes of textures that the other workflow cannot use as they are. Wires always go through a node.
enum class TextureMeans { NewImages, Node };

struct Conversion {
    /// What the file itself is to say. The inputs of `images` have no file yet.
    Material material;
    std::map<std::string, Bytes> images; ///< PNG files, by the surface's input.
    /// Each new input's label, and in a few words where its value comes from.
    std::vector<std::pair<std::string, std::string>> origins;
    std::optional<Deviation> deviation; ///< Unless a node gives the colours, so that they are not known.
    Diagnostics notes;                  ///< Warnings of where it is not exact, and why.
};

/// Writes nothing. An instance keeps its parent, and overrides the surface. Throws Error.
Conversion convertSurface(const Project& project, const Path& file, Workflow wanted,
                          TextureMeans means = TextureMeans::NewImages);

/// Writes the images as `stem`-diffuse.png and so on, and returns the finished material. A name that a different file
/// has gets a number. Throws Error.
Material storeImages(const Conversion& conversion, const Path& stem);

} // namespace nacre
