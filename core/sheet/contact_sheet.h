// A contact sheet: every material of a project in the same few shots, labelled, on one or more pages.
#pragma once

#include "core/shading/scene_builder.h"

#include <functional>

namespace nacre {

inline constexpr const char* sheetMesh = "cloth";
inline constexpr int usualShotSide = 256;
inline constexpr int smallestShotSide = 32;
inline constexpr int largestShotSide = 1024;
inline constexpr std::size_t materialsPerPage = 30;
inline constexpr std::size_t mostSheetPages = 40;

/// One picture of each material. Shots may differ in anything that a view and an environment say.
struct Shot {
    std::string label;
    View view;      ///< Its eye, target and field of view are replaced.
    float zoom = 1; ///< At 1 the mesh just fits the height.
    std::string environment = defaultEnvironment;
    SkySettings sky;           ///< Where the environment is the sky.
    bool showsHorizon = false; ///< From lower down and through a wider lens.
};

/// Near, middle and far.
std::vector<Shot> shotsByDistance(const View& view, const std::string& environment, const SkySettings& sky = {});
/// One under each preset of the sky, with its weather, a ground and the sun's shadows. The view's lamps are left out.
std::vector<Shot> shotsBySky(const View& view);

struct SheetRequest {
    Project project;
    std::vector<Shot> shots;
    std::string mesh = sheetMesh;
    std::string quality;
};

/// Where the pages go: `output`, and then its name with "-2", "-3" and so on.
/// Throws Error for a project with no materials, or with too many.
std::vector<Path> sheetPages(const Project& project, const Path& output);

/// Told how many materials are drawn, before each next one. False stops the work, and the pages so far stay.
using SheetProgress = std::function<bool(std::size_t drawn)>;

struct SheetOutcome {
    std::vector<Path> pages; ///< Those that were written.
    Diagnostics problems;    ///< A material with an error is marked on its page.
};

/// Needs a QGuiApplication for its fonts, but no display, and runs on any thread. Throws Error.
SheetOutcome writeContactSheet(const SheetRequest& request, const Path& output, const SheetProgress& progress = {});

} // namespace nacre
