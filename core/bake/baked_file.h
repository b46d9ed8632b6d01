// A drawn output as an image file, and that file as a node in the output's place.
#pragma once

#include "core/bake/probe.h"
#include "core/material/edits.h"

#include <QImage>

namespace nacre {

/// Colours in sRGB, normals as in a normal map, and the rest as they are; clamped to 0..1.
QImage toPicture(const ProbeImage& image, QImage::Format format);

/// Whether a PNG would lose values below 0 or above 1.
bool needsFloats(const ProbeImage& image);

/// A .png, of 16 bits for a number and else of 8, or a half-float .exr. Atomic. Throws Error.
void saveBake(const ProbeImage& image, const Path& file);

/// Adds a node that reads the bake in `file`, and moves the wires of `output` to it. The old nodes stay, and cost
/// nothing. Returns the new node's id.
std::string useBake(MaterialEditor& editor, const Wire& output, ValueType type, const Path& file,
                    const std::optional<glm::dvec2>& position);

} // namespace nacre
