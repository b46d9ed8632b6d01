// The export pipeline: validate, plan the variants, compile them, build the textures, write the pack.
#pragma once

#include "core/pack/pack_sizes.h"
#include "core/shading/scene_builder.h"

#include <atomic>
#include <functional>

namespace nacre {

inline constexpr std::string_view packExtension = ".npack";

/// Programs and textures are built side by side, and then the pack is written.
struct ExportProgress {
    std::size_t programsDone = 0;
    std::size_t programs = 0;
    std::size_t texturesDone = 0;
    std::size_t textures = 0;
    bool isWriting = false;

    /// From 0 to 1. It never falls.
    double fraction() const;
};

struct ExportOptions {
    /// Built-in names or files, to pack for the player. A game that brings its own needs neither.
    std::vector<std::string> meshes{defaultMesh};
    std::vector<std::string> environments{defaultEnvironment};
    BuildCache cache = BuildCache::fromEnvironment();
    /// Called after each few programs or textures, on any thread, one call at a time.
    std::function<void(const ExportProgress&)> progress;
    /// Set it on any thread. The export then ends once the pieces at hand are done, and leaves the old pack as it was.
    std::shared_ptr<const std::atomic<bool>> cancel;
    /// Whether the project is a whole folder, whose .nmodel files are then packed. Their geometry is, if in `meshes`.
    bool packsModels = false;
    /// Where the pack's names go as a header for C and C++, its content as plain files, and its inputs as a Make rule.
    /// Empty for none. They are written before the pack is replaced, so a build system tries again if one fails.
    Path header;
    Path looseFolder;
    Path depfile;
    SkySettings sky; ///< Of the environment "sky".
};

struct ExportReport {
    Diagnostics problems; ///< If one is an error, the old pack stays.
    std::size_t materials = 0;
    std::size_t programs = 0;
    std::size_t textures = 0;
    std::map<TextureFormat, std::size_t> textureFormats; ///< How many are stored in each. An atlas counts once.
    std::uint64_t bytes = 0;
    PackSizes sizes;
    bool cancelled = false;         ///< Nothing was written, and `problems` may be incomplete.
    std::size_t stages = 0;         ///< Distinct ones, the viewer's included.
    std::size_t compiledStages = 0; ///< Those of them that the cache did not hold.
    std::set<Path> images;          ///< The files that the textures are made from.
    std::set<Path> models;          ///< The .nmodel files, and those of the packed meshes with their side files.
};

/// The same project gives the same bytes, wherever it lies and whatever the cache holds.
ExportReport exportPack(const Project& project, const Path& file, const ExportOptions& options = {});

/// All that an export would object to, found by doing its work without writing.
Diagnostics checkProject(const Project& project);

} // namespace nacre
