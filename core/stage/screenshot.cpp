#include "core/stage/screenshot.h"

#include "core/base/diagnostic.h"
#include "core/stage/draw_order.h"
#include "core/stage/effect_passes.h"
#include "core/stage/gl_renderer.h"
#include "core/stage/temporal_average.h"
#include "core/stage/turntable.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

ShotProgress partOf(const ShotProgress& whole, std::size_t index, std::size_t count) {
    return [&whole, index, count](double share) {
        if (whole) {
            whole((static_cast<double>(index) + share) / static_cast<double>(count));
        }
    };
}

Picture renderPortion(gl::Device& device, const Scene& scene, View view, const ShotProgress& progress) {
    const int steps = view.effects.antiAliasing == AntiAliasing::Temporal ? view.effects.temporalSteps : 1;
    if (steps <= 1) {
        Picture picture = renderFrame(device, composeFrame(scene, view));
        progress(1);
        return picture;
    }
    TemporalAverage average(portionSize(view));
    for (view.portion.step = 1; view.portion.step <= steps; ++view.portion.step) {
        average.add(renderFrame(device, composeFrame(scene, view)).rgba);
        progress(static_cast<double>(view.portion.step) / steps);
    }
    return average.picture();
}

std::vector<Portion> tilesOf(glm::ivec2 size, int side) {
    std::vector<Portion> tiles;
    for (glm::ivec2 origin(0); origin.y < size.y; origin.y += side) {
        for (origin.x = 0; origin.x < size.x; origin.x += side) {
            tiles.push_back({origin, glm::min(size - origin, side)});
        }
    }
    return tiles;
}

/// `place` counts from the bottom left.
std::ptrdiff_t offsetOf(const Picture& picture, glm::ivec2 place) {
    return 4 * (std::ptrdiff_t{picture.size.y - 1 - place.y} * picture.size.x + place.x);
}

} // namespace

std::optional<std::string> pictureSizeProblem(glm::ivec2 size) {
    if (std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= largestPictureSide &&
        std::int64_t{size.x} * size.y <= largestPicturePixels) {
        return std::nullopt;
    }
    return fmt::format("a picture has sides of 1 to {} and at most {} pixels, so it cannot be {}x{}",
                       largestPictureSide, largestPicturePixels, size.x, size.y);
}

Picture renderPicture(gl::Device& device, const Scene& scene, const View& view, const ShotProgress& progress,
                      int tileSide) {
    if (const std::optional<std::string> problem = pictureSizeProblem(view.size)) {
        throw Error({}, *problem);
    }
    if (std::max(view.size.x, view.size.y) <= 2 * tileSide) {
        return renderPortion(device, scene, view, partOf(progress, 0, 1));
    }
    const int margin = portionMargin(view);
    const int alignment = portionAlignment(view);
    const std::vector<Portion> tiles = tilesOf(view.size, std::max(tileSide / alignment, 1) * alignment);
    Picture picture{view.size, Bytes(std::size_t{4} * view.size.x * view.size.y)};
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const Portion& tile = tiles[index];
        View padded = view;
        padded.portion.origin = glm::max(tile.origin - margin, 0);
        padded.portion.size = glm::min(tile.origin + tile.size + margin, view.size) - padded.portion.origin;
        const Picture drawn = renderPortion(device, scene, padded, partOf(progress, index, tiles.size()));
        for (glm::ivec2 row = tile.origin; row.y < tile.origin.y + tile.size.y; ++row.y) {
            std::copy_n(drawn.rgba.begin() + offsetOf(drawn, row - padded.portion.origin), 4 * tile.size.x,
                        picture.rgba.begin() + offsetOf(picture, row));
        }
    }
    return picture;
}

std::vector<Path> screenshotFiles(const Path& output, std::optional<int> turntableFrames) {
    if (!turntableFrames) {
        return {output};
    }
    std::vector<Path> files;
    files.reserve(*turntableFrames);
    for (int number = 1; number <= *turntableFrames; ++number) {
        files.push_back(output.parent_path() /
                        fromUtf8(fmt::format("{}-{:04}{}", toUtf8(output.stem()), number, toUtf8(output.extension()))));
    }
    return files;
}

void saveScreenshots(gl::Device& device, const Scene& scene, const View& view, const std::vector<Path>& files,
                     const ShotProgress& progress) {
    View placed = view;
    placed.eye = placeCamera(view, *scene.mesh, reachOf(scene)).eye;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const float degrees = 360 * static_cast<float>(index) / static_cast<float>(files.size());
        const View shown = onTurntable(placed, *scene.mesh, degrees);
        savePng(renderPicture(device, scene, shown, partOf(progress, index, files.size())), files[index]);
    }
}

} // namespace nacre
