// What files call the settings of a render state and of a sampler.
#pragma once

#include "core/base/names.h"

#include <nacre/render_state.h>
#include <nacre/texture.h>

namespace nacre {

inline constexpr Names<Blend, 4> blendNames{{"opaque", "premultiplied", "additive", "multiply"}};
inline constexpr Names<Cull, 3> cullNames{{"back", "none", "front"}};
inline constexpr Names<Compare, 8> compareNames{
    {"never", "less", "equal", "less-or-equal", "greater", "not-equal", "greater-or-equal", "always"}};
inline constexpr Names<StencilAction, 6> stencilActionNames{
    {"keep", "zero", "replace", "increment", "decrement", "invert"}};

inline constexpr Names<Wrap, 3> wrapNames{{"repeat", "clamp", "mirror"}};
inline constexpr Names<Filter, 2> filterNames{{"linear", "nearest"}};

} // namespace nacre
