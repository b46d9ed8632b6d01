// What rain draws on a surface. Places are in world space, so nothing repeats with a texture or breaks at a seam.
// Needs hash.

const uvec3 waterCellStrides = uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);

// Value noise from 0 to 1 in w, and its slope in xyz.
vec4 waterNoise(vec3 place) {
    vec3 cell = floor(place);
    vec3 within = place - cell;
    vec3 ease = within * within * (3.0 - 2.0 * within);
    uvec3 strides = waterCellStrides;
    uvec3 first = uvec3(ivec3(cell)) * strides;
    uvec4 keys = first.x + first.y + first.z + uvec4(0u, strides.x, strides.y, strides.x + strides.y);
    vec4 near = fractionsOf(hashFour(keys), 0u, 16u);
    vec4 rise = fractionsOf(hashFour(keys + strides.z), 0u, 16u) - near;
    vec4 square = near + rise * ease.z;
    vec2 edges = mix(square.xy, square.zw, ease.y);
    vec2 sides = mix(square.xz, square.yw, ease.x);
    vec2 rises = mix(rise.xy, rise.zw, ease.y);
    vec3 slope = vec3(edges.y - edges.x, sides.y - sides.x, mix(rises.x, rises.y, ease.x));
    return vec4(slope * 6.0 * within * (1.0 - within), mix(edges.x, edges.y, ease.x));
}

// From 0 to 2, and 1 on average.
float hollowAt(vec2 place) {
    const mat2 askew = mat2(0.8, 0.6, -0.6, 0.8);
    float broad = waterNoise(vec3(askew * place, 0.0)).w;
    float fine = waterNoise(vec3(place * 2.7, 1.0)).w;
    return 2.0 * smoothstep(0.1, 0.9, mix(broad, fine, 0.3));
}

// The water's slope along x and z under the rings of raindrops, each of which grows to a width of 1. Four grids, one
// in each component, hold a ring in each cell. `share` of the drops fall.
vec2 rippleSlope(vec2 place, float seconds, float share) {
    const float cellSide = 1.5;
    const float lifeSeconds = 0.75;
    const float trainWidth = 0.2;
    const float crestsPerTrain = 2.0;
    vec4 across = place.x / cellSide + vec4(0.0, 0.5, 0.23, 0.71);
    vec4 along = place.y / cellSide + vec4(0.0, 0.27, 0.76, 0.52);
    uvec4 cells = hashFour(uvec4(ivec4(floor(across))) * waterCellStrides.x +
                           uvec4(ivec4(floor(along))) * waterCellStrides.y + uvec4(0u, 1u, 2u, 3u));
    vec4 lives = seconds / lifeSeconds + fractionsOf(cells, 0u, 16u);
    uvec4 drops = hashFour(cells + uvec4(ivec4(floor(lives))));
    vec4 age = fract(lives);
    vec4 x = (fract(across) - 0.5) * cellSide + (fractionsOf(drops, 0u, 10u) - 0.5) * (cellSide - 1.0);
    vec4 z = (fract(along) - 0.5) * cellSide + (fractionsOf(drops, 10u, 10u) - 0.5) * (cellSide - 1.0);
    vec4 radius = sqrt(x * x + z * z + 1e-8);
    vec4 behind = clamp((0.5 * age - radius) / trainWidth, 0.0, 1.0);
    vec4 wave = sin(radians(360.0) * crestsPerTrain * behind) * 4.0 * behind * (1.0 - behind);
    vec4 outward = wave * (1.0 - age) * (1.0 - age) * step(fractionsOf(drops, 20u, 10u), vec4(share)) / radius;
    return vec2(dot(outward, x), dot(outward, z));
}

struct Streaks {
    float stain; // From 0 to 1: broad bands that soak first.
    float track; // From 0 to 1: the narrow ones that water runs in.
    vec3 slope;  // Of that water.
};

// For tracks of width 1, in which swells run down as strongly as `flow` says.
Streaks streaksAt(vec3 place, float seconds, float flow) {
    const vec3 bendScale = vec3(0.4, 0.3, 0.4);
    const vec3 stainScale = vec3(0.27, 0.03, 0.27);
    const vec3 trackScale = vec3(1.0, 0.06, 1.0);
    const vec3 swellScale = vec3(0.9, 0.45, 0.9);
    const float widthsPerSecond = 8.0;
    // Askew, so that no wall that follows the world's axes lies along the grid.
    const mat3 askew = mat3(0.8, 0.0, 0.6, 0.0, 1.0, 0.0, -0.6, 0.0, 0.8);
    place = askew * place;
    place.xz += waterNoise(place * bendScale).xz * 0.45;
    float stain = waterNoise(place * stainScale).w;
    vec4 bed = waterNoise(place * trackScale);
    vec4 swell = waterNoise((place + vec3(0.0, seconds * widthsPerSecond, 0.0)) * swellScale);
    float track = smoothstep(0.5, 0.66, mix(bed.w, stain, 0.35));
    vec3 slope = (0.25 * bed.xyz * trackScale + 0.35 * flow * swell.xyz) * track;
    return Streaks(smoothstep(0.25, 0.75, mix(stain, bed.w, 0.35)), track, slope * askew);
}
