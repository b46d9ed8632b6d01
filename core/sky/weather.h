// How wet a scene is, and what falls on it.
#pragma once

namespace nacre {

struct Weather {
    static constexpr float steepestSlantDegrees = 60;

    float wetness = 0;       ///< From 0 to 1, as FrameBlock::wetness.
    float rain = 0;          ///< From 0, none, to 1, a downpour. It wets nothing by itself.
    float slantDegrees = 12; ///< How far the wind tilts the rain from the vertical.
    float windDegrees = 90;  ///< Where the wind blows the rain: from +Z toward +X.
    bool lightning = false;  ///< It flashes, so no preset switches it on.

    bool operator==(const Weather&) const = default;
};

} // namespace nacre
