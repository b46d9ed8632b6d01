// Draws a material before and after its conversion, and measures the difference.
#pragma once

#include "core/convert/conversion.h"
#include "core/shading/scene_builder.h"
#include "core/stage/picture.h"

namespace nacre {

/// The difference at which its picture is brightest.
inline constexpr int hottestLevels = 16;

/// A pixel's difference is that of the channel that differs most, in 8-bit sRGB levels.
struct Comparison {
    Picture before;
    Picture after;
    Picture difference;
    double meanLevels = 0; ///< Over the pixels that the mesh covers.
    int largestLevels = 0;
    Diagnostics notes; ///< The conversion's, and what only the pictures tell.
};

/// `request` has the one material that was converted, and `stored` is what `storeImages` gave. It makes an OpenGL
/// context of its own. Throws Error.
Comparison comparePictures(SceneRequest request, View view, const Conversion& conversion, const Material& stored);

/// The conversion's notes, and why `comparePictures` failed.
Diagnostics notesWithoutPictures(const Conversion& conversion, const Path& file, const Diagnostic& cause);

/// Such as "0.12 levels of 255 on average, 3 at most".
std::string summaryOf(const Comparison& comparison);

/// The colour of a difference in its picture, as sRGB bytes.
glm::ivec3 heatOf(int levels);

} // namespace nacre
