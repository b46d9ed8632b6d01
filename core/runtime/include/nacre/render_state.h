// How a draw meets what is already in the target, and where it belongs in a frame.
#pragma once

#include <cstdint>

namespace nacre {

/// Each gives the factors of source and destination, which are added. Draw all but Opaque back to front, after opaque
/// things.
enum class Blend : std::uint8_t {
    Opaque,
    Premultiplied, ///< One, one minus source alpha, for colour and alpha.
    Additive,      ///< Colour: one, one. Alpha: one, one minus source alpha.
    Multiply,      ///< Colour: destination colour, one minus source alpha. Alpha: zero, one.
};

enum class Cull : std::uint8_t { Back, None, Front };

/// The new value stands on the left. In the order of OpenGL's and Vulkan's enumerants.
enum class Compare : std::uint8_t { Never, Less, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual, Always };

/// Counting stops at 0 and at 255. In the order of Vulkan's enumerants.
enum class StencilAction : std::uint8_t { Keep, Zero, Replace, Increment, Decrement, Invert };

/// The same for both faces.
struct Stencil {
    Compare test = Compare::Always;
    std::uint8_t reference = 0;
    std::uint8_t readMask = 0xFF;
    std::uint8_t writeMask = 0xFF;
    StencilAction onPass = StencilAction::Keep;
    StencilAction onFail = StencilAction::Keep;
    StencilAction onDepthFail = StencilAction::Keep;

    bool isUsed() const {
        return test != Compare::Always || onPass != StencilAction::Keep || onDepthFail != StencilAction::Keep;
    }
};

struct RenderState {
    Blend blend = Blend::Opaque;
    Cull cull = Cull::Back;
    bool depthWrite = true;
    bool colorWrite = true;
    Compare depthTest = Compare::LessOrEqual;
    Stencil stencil;
    float depthBias = 0; ///< Away from the viewer, as a share of the depth range.
    float slopeBias = 0; ///< Likewise, as so many times the change of depth across one pixel.

    // The rest is for whoever puts draws in order.
    std::int32_t queue = 0;    ///< Lower ones first, among the opaque draws and again among the blended ones.
    bool depthPrepass = false; ///< Draw the pass "depth" just before this.
    bool xray = false;         ///< Draw the pass "xray" too, after what may hide the object.
    float reach = 0;           ///< How far vertices may move, in world units. Grow the bounds by it.
};

/// Whether both set a graphics API up alike.
bool drawsAlike(const RenderState& first, const RenderState& second);

} // namespace nacre
