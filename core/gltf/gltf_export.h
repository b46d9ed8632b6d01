// Exports one material on one mesh as a binary glTF file, for other engines.
#pragma once

#include "core/base/bytes.h"
#include "core/material/project.h"

namespace nacre {

inline constexpr std::string_view glbExtension = ".glb";

struct GltfRequest {
    Project project;
    Path material;
    std::string mesh;            ///< A built-in name, or a file.
    std::optional<int> bakeSide; ///< The longer side of baked textures. Unless given, each chooses its own.
};

enum class TextureOrigin {
    Copied,      ///< The image's file, byte for byte.
    Repacked,    ///< The same texels, in the channels and the encoding that glTF reads.
    BakedTile,   ///< It repeats, and so suits any mesh.
    BakedOnMesh, ///< It follows the UVs of the exported mesh.
};

struct ExportedTexture {
    std::string slot; ///< Such as "baseColor".
    glm::ivec2 size{0};
    TextureOrigin origin = TextureOrigin::Copied;
};

struct GltfReport {
    std::uint64_t bytes = 0;
    std::vector<ExportedTexture> textures;
    Diagnostics losses;       ///< A warning for each thing that glTF does not carry as it is.
    std::set<Path> files;     ///< All that it was made from.
    Diagnostics outsideFiles; ///< A warning for each of them that is outside the project, and is not the mesh's own.
};

/// Those of the losses that are known without reading an image or drawing. Throws Error.
Diagnostics foreseeGltfLosses(const Project& project, const Path& material);

/// Atomic. It starts OpenGL, on the calling thread, only if something must be baked. Throws Error.
GltfReport exportGltf(const GltfRequest& request, const Path& output);

} // namespace nacre
