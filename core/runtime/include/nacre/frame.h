// What a game supplies to Nacre's shaders. The structs are laid out as the std140 blocks of shaders/lib.
#pragma once

#include <nacre/environment.h>
#include <nacre/lamp.h>
#include <nacre/shading.h>

#include <array>

namespace nacre {

using Matrix4 = std::array<float, 16>; ///< By columns.
inline constexpr Matrix4 identityMatrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

/// What the forward pass writes: the lit picture, or one property of the surface.
enum class SurfaceView : std::int32_t { Shaded, BaseColor, Specular, Emissive, Normal, Roughness, Metallic, Occlusion };

struct FrameBlock {
    static constexpr const char* name = "Frame";

    Matrix4 viewProjection = identityMatrix;
    Matrix4 worldToShadowMap = identityMatrix; ///< To texture coordinates and depth in 0..1, any bias included.
    Float3 eye{};
    float time = 0;          ///< In seconds.
    Float3 toLight{0, 1, 0}; ///< Toward the key light, of length 1.
    float exposure = 1;
    Float3 lightColor{};        ///< The irradiance on a surface that faces the key light.
    float environmentScale = 1; ///< `frameBindings` multiplies it by the environment's own scale.
    Float3 fogColor{};
    float fogDensity = 0;                       ///< Per unit of distance.
    std::array<float, 2> environmentTurn{1, 0}; ///< The cosine and sine of its angle about +Y.
    float environmentLastLevel = 0;             ///< Set by `frameBindings`.
    SurfaceView view = SurfaceView::Shaded;
    float mistDensity = 0; ///< Fog on top of `fogDensity`, at the height `mistLevel`.
    float mistLevel = 0;
    float mistFalloff = 0; ///< It thins by a factor of e in each 1 / mistFalloff of height.
    float wetness = 0;     ///< From 0, dry, to 1, in pouring rain. Only materials with that feature read it.
    LampShape keyShape;    ///< With one, `toLight` points back along the key light's axis.
    std::array<ExtraLamp, 2> extraLamps; ///< The fill and the rim light.
};
static_assert(sizeof(FrameBlock) == 384);

/// Puts a lamp of any kind in one of the frame's three places.
void setLamp(FrameBlock& frame, LampRole role, const PunctualLamp& lamp);

struct ObjectBlock {
    static constexpr const char* name = "Object";

    Matrix4 objectToWorld = identityMatrix;
};

/// With the `skinning` keyword.
struct SkinBlock {
    static constexpr const char* name = "Skin";

    std::array<Matrix4, 128> joints{};
};

/// With the `shadows` keyword: a depth texture that compares.
inline constexpr const char* shadowMapName = "shadowMap";

template <typename Block>
UniformBlock toUniformBlock(const Block& block) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&block);
    return {Block::name, {bytes, bytes + sizeof block}};
}

/// The environment's sun in world space, turned and scaled as `frame` says. Black unless the environment is a sky.
PunctualLamp sunOf(const Environment& environment, const FrameBlock& frame);

/// The Frame block and the lighting textures. While the key light is black, a sky's sun takes its place.
Bindings frameBindings(FrameBlock frame, const Environment& environment, const Blob& dfgTable);

} // namespace nacre
