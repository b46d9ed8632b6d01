// Where there is cloud. Lengths are in kilometres, from the viewer, who stands on a round Earth with +Y up.
#pragma once

#include "core/sky/cloud_settings.h"

#include <glm/glm.hpp>

namespace nacre {

inline constexpr float cloudEarthRadius = 6360;

/// What a type of cloud is like. A place's depth is about how far inside a cloud it lies: the coverage map raises it,
/// and the height profile and two scales of billows lower it.
struct CloudShape {
    float base;       ///< The altitude of the layer's floor.
    float thickness;  ///< From there to its ceiling.
    float mapSpan;    ///< The side of the coverage map.
    float mapDepth;   ///< What the map's highest value adds.
    float billowSpan; ///< The side of the cube of billows.
    float billowDepth;
    float detailSpan; ///< The side of the same cube, as it frays the edges.
    float detailDepth;
    float taper;      ///< What the profile takes at the ceiling.
    float anvil;      ///< What it gives back near there.
    float sag;        ///< The share of the billows that shapes the underside.
    float flatness;   ///< Above 1, detail frays the underside less than the sides.
    float softness;   ///< The depth at which a cloud reaches its full density.
    float extinction; ///< Per kilometre, at that density.
};

CloudShape cloudShapeOf(float type);

/// The altitude of the sheet that stands for the clouds, where one must: for their light, shadows and drift.
float cloudAltitudeKm(const Clouds& clouds);

/// From 0 to 1, for a closed deck of storm cloud.
float storminessOf(const Clouds& clouds);

/// How far the wind carries them in that time.
glm::dvec3 cloudDrift(const Clouds& clouds, double seconds);

struct CloudField {
    CloudShape shape;
    float level = 0; ///< Taken from every depth, so that the coverage is as asked.
    /// Where the viewer is in each tile, in units of its side.
    glm::vec3 mapOrigin{0};
    glm::vec3 billowOrigin{0};
    glm::vec3 detailOrigin{0};
    float coverage = 0;
};

CloudField cloudFieldAt(const Clouds& clouds, float seconds);

} // namespace nacre
