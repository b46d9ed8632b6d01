// What the file of set-ups and the Scene tab both allow.
#pragma once

#include "core/schema/definition.h"
#include "core/stage/lamp_light.h"
#include "core/stage/orbit_camera.h"

namespace nacre::limits {

inline constexpr Range share{0, 1};
inline constexpr Range turnDegrees{-360, 360};
inline constexpr Range elevationDegrees{-90, 90};
inline constexpr Range intensity{0, 1000};
inline constexpr Range kelvin{warmestKelvin, coolestKelvin};
/// A lamp within the mesh's sphere would need more than one shadow map.
inline constexpr Range lampDistance{1.1, 1000};
inline constexpr Range coneDegrees{1, 180};
inline constexpr Range stops{-16, 16};
inline constexpr Range backdropBrightness{0, 16};
inline constexpr Range slantDegrees{0, Weather::steepestSlantDegrees};
inline constexpr Range fogDensity{0, 100};
inline constexpr Range cloudSeconds{0, 86400};
inline constexpr Range fovDegrees{1, 150};
inline constexpr Range pitchDegrees{-OrbitCamera::steepestDegrees, OrbitCamera::steepestDegrees};
inline constexpr Range cameraDistance{OrbitCamera::nearest, OrbitCamera::farthest};
inline constexpr Range cameraOffset{-1e6, 1e6};

} // namespace nacre::limits
