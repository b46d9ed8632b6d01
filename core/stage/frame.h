// One picture as a list of draws. Every decision about a picture is made here, so that the Qt3D viewport, the
// command line and the player only carry the list out.
#pragma once

#include "core/stage/scene.h"

namespace nacre {

/// The scene is drawn into a half-float target with this many samples, cleared to transparent black. It has
/// 24 bits of depth and 8 of stencil.
inline constexpr int sceneSamples = 4;
/// The name under which the resolve reads that target.
inline constexpr const char* sceneColorName = "sceneColor";

struct Draw {
    Shading shading;
    std::shared_ptr<const Mesh> mesh;
    MeshPart part;
};

/// Drawn first, into a square depth texture that the other draws read as `shadowMapName`.
struct ShadowPass {
    int side = 0;
    Bindings shared; ///< With the light's view in place of the camera's.
    std::vector<Draw> draws;
};

/// Textures that passes draw into and read. Those with one sample are filtered linearly, and clamped.
struct FrameImage {
    enum class Texels { HalfColor, FloatNumber };

    glm::ivec2 size{0};
    Texels texels = Texels::HalfColor;
    int samples = 1;
    bool hasDepth = false; ///< And stencil.
};

/// After an image's name, it names that image's depth.
inline constexpr const char* depthSuffix = ".depth";
/// The names of images, by the names of the samplers that read them.
using ImageReads = std::map<std::string, std::string>;

/// The first into each image clears it.
struct FramePass {
    std::string image;
    ImageReads reads;
    Bindings shared;
    std::vector<Draw> draws;
};

struct Frame {
    glm::ivec2 size{0};
    Bindings shared;         ///< For every draw.
    std::vector<Draw> draws; ///< In order.
    Draw resolve;            ///< Into an 8-bit target, which is the picture.
    std::optional<ShadowPass> shadow;
    int samples = sceneSamples;               ///< Of the scene, which is the image `sceneColorName`.
    std::map<std::string, FrameImage> images; ///< The others.
    std::vector<FramePass> passes;            ///< Between the scene and the resolve.
    ImageReads resolveReads{{sceneColorName, sceneColorName}};
};

/// The tone map that a view ends with: properties of the surface are shown without one.
ToneMap effectiveToneMap(const View& view);

/// `lighting` gives the fog and the key light where the view has none. The rest of it is replaced.
Frame composeFrame(const Scene& scene, const View& view, FrameBlock lighting = {});

} // namespace nacre
