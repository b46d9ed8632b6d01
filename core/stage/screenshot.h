// Whole pictures of any size, from as many frames as their size and their anti-aliasing take.
#pragma once

#include "core/stage/picture.h"
#include "core/stage/scene.h"

#include <nacre/gl.h>

#include <functional>

namespace nacre {

/// A picture is held in memory, at four bytes a pixel.
inline constexpr int largestPictureSide = 32768;
inline constexpr std::int64_t largestPicturePixels = std::int64_t{16384} * 16384;
inline constexpr int mostTurntableFrames = 3600;

/// Why a picture cannot have that size, if it cannot.
std::optional<std::string> pictureSizeProblem(glm::ivec2 size);

/// Told after each frame which share of the work is done. It may throw to stop the work.
using ShotProgress = std::function<void(double share)>;

/// A picture with a side above twice `tileSide` is drawn in tiles. The context of `device` must be current.
/// Throws Error.
Picture renderPicture(gl::Device& device, const Scene& scene, const View& view, const ShotProgress& progress = {},
                      int tileSide = 2048);

/// With no turntable, `output` alone. Otherwise, for a.png: a-0001.png, a-0002.png and so on.
std::vector<Path> screenshotFiles(const Path& output, std::optional<int> turntableFrames);

/// Writes the view to the first file, and to the others the rest of one full turn, in equal steps.
void saveScreenshots(gl::Device& device, const Scene& scene, const View& view, const std::vector<Path>& files,
                     const ShotProgress& progress = {});

} // namespace nacre
