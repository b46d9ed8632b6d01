// Follows a ray through a height field under the mesh. Along a ray, `sunk` runs from 0 at the mesh to 1 at the deepest
// point. A ray's `sweep` is how far it moves sideways on that way, measured in the steps from pixel to pixel: every UV
// set knows its own steps, so one sweep serves them all, however they are tiled, turned or mirrored.

// Flatter rays would sweep without bound.
const float flattestRaySine = 0.1;

// Only the view of the steps defines it.
#ifndef COUNT_HEIGHT_FETCH
#define COUNT_HEIGHT_FETCH
#endif

bool isFlat(vec3 normal) {
    const float noisePerPixel = 2e-6;
    return length(fwidth(normal)) < noisePerPixel;
}

// A direction along the mesh's U, V and normal. A curved mesh is taken to have square texels, because the stretch of
// its UVs jumps from one triangle to the next, and would show as cracks.
vec3 inReliefSpace(Fragment fragment, vec3 direction) {
    float facing = gl_FrontFacing ? 1.0 : -1.0;
    mat3 tangentToWorld = fragment.untiledTangentToWorld;
    vec3 normal = normalize(tangentToWorld[2]);
    vec3 alongU = normalize(tangentToWorld[0]) * facing;
    vec3 alongV = normalize(tangentToWorld[1]) * -facing;

    if (isFlat(normal) && determinant(fragment.untiledUv.steps) != 0.0) {
        mat2x3 edges = fragment.positionSteps * inverse(fragment.untiledUv.steps);
        edges *= inversesqrt(length(cross(edges[0], edges[1])));
        alongU = edges[0];
        alongV = edges[1];
    }
    return inverse(mat3(alongU, alongV, normal)) * direction;
}

// Of the ray that comes in from `source`, which is in relief space.
vec2 sweepFrom(Fragment fragment, vec3 source, float depth) {
    return inPixels(fragment.untiledUv, -source.xy * depth / max(source.z, flattestRaySine));
}

vec2 sweepFromEye(Fragment fragment, float depth) {
    return sweepFrom(fragment, inReliefSpace(fragment, fragment.toEye), depth);
}

void landAt(inout Fragment fragment, vec2 sweep, float sunk) {
    fragment = shiftedBy(fragment, sweep * sunk);
    fragment.relief = ReliefRay(true, sweep, sunk);
}

float floorAt(Fragment fragment, vec2 pixels) {
    COUNT_HEIGHT_FETCH
    return 1.0 - clamp(parallax_height(shiftedBy(fragment, pixels)), 0.0, 1.0);
}

// One step for each pixel swept: so there are fewer head on, and fewer where a smaller mip level is read.
float countSteps(vec2 sweep, float mostSteps) {
    const float fewestSteps = 4.0;
    return floor(min(max(length(sweep) + 1.0, fewestSteps), mostSteps));
}

struct RayPoint {
    float sunk;
    float clearance; // Above the height field.
};

// Two points of a ray, with the height field between them.
struct Crossing {
    RayPoint above;
    RayPoint below;
};

RayPoint probeRay(Fragment fragment, vec2 sweep, float sunk) {
    return RayPoint(sunk, floorAt(fragment, sweep * sunk) - sunk);
}

void narrowCrossing(inout Crossing crossing, RayPoint point) {
    if (point.clearance > 0.0) {
        crossing.above = point;
    } else {
        crossing.below = point;
    }
}

// Where a straight slope between the two points would be hit.
float interpolateCrossing(Crossing crossing) {
    float fall = max(crossing.above.clearance - crossing.below.clearance, 1e-9);
    return mix(crossing.above.sunk, crossing.below.sunk, clamp(crossing.above.clearance / fall, 0.0, 1.0));
}

Crossing searchLinearly(Fragment fragment, vec2 sweep, float mostSteps) {
    float count = countSteps(sweep, mostSteps);
    RayPoint point = RayPoint(0.0, 0.0);
    RayPoint previous = point;
    for (float taken = 0.0; taken <= count; ++taken) {
        previous = point;
        point = probeRay(fragment, sweep, taken / count);
        if (point.clearance <= 0.0) {
            break;
        }
    }
    return Crossing(previous, point);
}

// Kaneko et al. 2001, "Detailed Shape Representation with Parallax Mapping".
void traceOffset(inout Fragment fragment, Surface surface, float depth) {
    landAt(fragment, sweepFromEye(fragment, depth), floorAt(fragment, vec2(0.0)));
}

// McGuire and McGuire 2005, "Steep Parallax Mapping".
void traceSteep(inout Fragment fragment, Surface surface, float depth, float steps) {
    vec2 sweep = sweepFromEye(fragment, depth);
    landAt(fragment, sweep, searchLinearly(fragment, sweep, steps).below.sunk);
}

// Tatarchuk 2006, "Dynamic Parallax Occlusion Mapping with Approximate Soft Shadows".
void traceOcclusion(inout Fragment fragment, Surface surface, float depth, float steps) {
    vec2 sweep = sweepFromEye(fragment, depth);
    landAt(fragment, sweep, interpolateCrossing(searchLinearly(fragment, sweep, steps)));
}

// Policarpo, Oliveira and Comba 2005, "Real-Time Relief Mapping on Arbitrary Polygonal Surfaces".
void traceRelief(inout Fragment fragment, Surface surface, float depth, float steps) {
    const int bisections = 5;
    vec2 sweep = sweepFromEye(fragment, depth);
    Crossing crossing = searchLinearly(fragment, sweep, steps);
    for (int turn = 0; turn < bisections; ++turn) {
        narrowCrossing(crossing, probeRay(fragment, sweep, (crossing.above.sunk + crossing.below.sunk) / 2.0));
    }
    landAt(fragment, sweep, interpolateCrossing(crossing));
}

// A ray through a map of ceilings, in that map's coordinates.
struct MapRay {
    vec2 start;
    vec2 sweep;
    float level;
    float factor;
};

// How far the ray is above the height field, and above each ceiling.
vec4 clearancesAt(sampler2D ceilings, MapRay ray, float sunk) {
    COUNT_HEIGHT_FETCH
    vec4 heights = textureLod(ceilings, ray.start + ray.sweep * sunk, ray.level);
    // A compressed map has only the middle ceiling, in green. Its blue reads 0, and its alpha 1.
    heights.z = max(heights.y, heights.z);
    return 1.0 - sunk - clamp(heights * ray.factor, 0.0, 1.0);
}

// The mip level whose texels have about the pixel's area, but at most twice its width. It is a whole number, because a
// blend of two levels would have the higher ceilings of the one and the shorter reach of the other.
float levelFor(Uv uv, vec2 size) {
    Uv inTexels = tileUv(uv, size, vec2(0.0));
    float area = abs(determinant(inTexels.steps));
    float width = area / max(footprintOf(inTexels), 1.0);
    return round(log2(max(min(sqrt(area), 2.0 * width), 1.0)));
}

// After Tevs, Ihrke and Seidel 2008, "Maximum Mipmaps for Fast, Accurate, and Scalable Dynamic Height Field
// Rendering". Here the maxima are centred on each texel and stored beside its height, so one fetch tries three sizes.
// The ray leaps as far as any of them shows to be empty, and then creeps by one texel, which cannot cross a wall.
void traceUnderCeilings(inout Fragment fragment, Surface surface, sampler2D ceilings, Uv uv, float factor, float depth,
                        float steps) {
    // As in core/texture/ceilings.h, less the texel that bilinear filtering takes.
    const vec3 reachTexels = vec3(3.0, 9.0, 27.0) - 1.0;
    const float mostLeaps = 512.0;
    vec2 sweep = sweepFromEye(fragment, depth);
    vec2 size = vec2(textureSize(ceilings, 0));
    MapRay ray = MapRay(uv.place, uv.steps * sweep, levelFor(uv, size), factor);
    vec2 sweptTexels = abs(ray.sweep) * size * exp2(-ray.level);
    float sunkPerTexel = 1.0 / max(max(sweptTexels.x, sweptTexels.y), 1.0);
    float creep = max(sunkPerTexel, 1.0 / mostLeaps);

    RayPoint point = RayPoint(0.0, 0.0);
    RayPoint previous = point;
    for (float sunk = 0.0, leaps = 0.0; leaps <= mostLeaps; ++leaps) {
        vec4 clearances = clearancesAt(ceilings, ray, sunk);
        previous = point;
        point = RayPoint(sunk, clearances.x);
        if (point.clearance <= 0.0) {
            break;
        }
        vec3 empty = clamp(clearances.yzw, vec3(0.0), reachTexels * sunkPerTexel);
        sunk = min(sunk + max(empty.x, max(empty.y, empty.z)) + creep, 1.0);
    }
    Crossing crossing = Crossing(previous, point);
    float guess = max(interpolateCrossing(crossing), point.sunk - creep);
    // A mip level's heights are means, rounded again. The last fetch need only say where within one creep the ray
    // lands, and so can take them from the finer level.
    ray.level = max(ray.level - 1.0, 0.0);
    narrowCrossing(crossing, RayPoint(guess, clearancesAt(ceilings, ray, guess).x));
    landAt(fragment, sweep, interpolateCrossing(crossing));
}

// A curved surface falls away under the ray, which comes out again unless it hits something first. After Oliveira and
// Policarpo 2005, "An Efficient Representation for Surface Details", with a circle in place of their quadric.
bool comesOutAgain(Fragment fragment, vec3 normal, float depth) {
    vec2 sweep = sweepFromEye(fragment, 1.0);
    vec3 travel = fragment.positionSteps * sweep;
    float curvature = dot(stepsOf(normal) * sweep, travel) / max(dot(travel, travel), 1e-30);
    float pixelArea = length(cross(fragment.positionSteps[0], fragment.positionSteps[1]));
    float uvSquareSide = sqrt(pixelArea / max(abs(determinant(fragment.untiledUv.steps)), 1e-30));
    float hitDepth = floorAt(fragment, vec2(0.0)) * depth * uvSquareSide;
    return hitDepth * curvature > 1.0 - length(cross(normal, fragment.toEye));
}

void clipSilhouette(Fragment fragment, inout Surface surface, float depth) {
    vec3 normal = normalize(fragment.untiledTangentToWorld[2]);
    bool missesCurve = comesOutAgain(fragment, normal, depth);
    bool missesSquare = fragment.untiledUv.place != clamp(fragment.untiledUv.place, 0.0, 1.0);
    surface.opacity *= float(!(isFlat(normal) ? missesSquare : missesCurve));
}

// Finds the horizon toward the light, as a share of the light's own slope. The penumbra lies around a share of 1.
void shadeRelief(Fragment fragment, inout Surface surface, float depth, float steps, float softness) {
    if (frame.lightColor == vec3(0.0)) {
        return;
    }
    vec3 toLight = inReliefSpace(fragment, fragment.lamps.toward[0]);
    vec2 sweep = sweepFrom(fragment, toLight, depth);
    float penumbra = max(softness / 2.0, 1e-3);
    float start = floorAt(fragment, vec2(0.0));
    float fullRise = max(start, 1e-3) / (1.0 - penumbra);
    float count = countSteps(sweep * fullRise, steps);
    float horizon = 0.0;
    for (float taken = 1.0; taken <= count && horizon < 1.0 + penumbra; ++taken) {
        float rise = fullRise * taken / count;
        horizon = max(horizon, (start - floorAt(fragment, -sweep * rise)) / rise);
    }
    float aboveMesh = smoothstep(0.0, flattestRaySine, toLight.z);
    surface.lightVisibility *= aboveMesh * (1.0 - smoothstep(1.0 - penumbra, 1.0 + penumbra, horizon));
}
