// The export pipeline: validate, plan the variants, compile them, build the textures, write the pack.
#pragma once

#include "core/shading/scene_builder.h"

namespace nacre {

inline constexpr std::string_view packExtension = ".npack";

struct ExportOptions {
    /// Built-in names or files, to pack for the player. A game that brings its own needs neither.
    std::vector<std::string> meshes{defaultMesh};
    std::vector<std::string> environments{defaultEnvironment};
};

struct ExportReport {
    Diagnostics problems; ///< If one is an error, nothing was written.
    std::size_t materials = 0;
    std::size_t programs = 0;
    std::size_t textures = 0;
    std::uint64_t bytes = 0;
};

/// The same project gives the same bytes, wherever it lies.
ExportReport exportPack(const Project& project, const Path& file, const ExportOptions& options = {});

/// All that an export would object to, found by doing its work without writing.
Diagnostics checkProject(const Project& project);

} // namespace nacre
