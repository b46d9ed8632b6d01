// Reads the clouds' shadows, which core/stage/cloud_shadow.cpp lays out. They come in a block and not in a texture,
// because a material may have no sampler to spare.
const int cloudShadowSide = 96;

layout(std140, set = 0, binding = 15) uniform CloudShadow {
    mat4 worldToMap; // To a plane that faces the light.
    vec3 isSun;      // For each lamp, 1 or 0.
    float usualShare; // Of the sun, over the land as a whole.
    uvec4 bytes[cloudShadowSide * cloudShadowSide / 16];
} cloudShadow;

float cloudShadowTexel(int index) {
    uvec4 words = cloudShadow.bytes[index >> 4];
    uvec2 pair = (index & 8) == 0 ? words.xy : words.zw;
    return float((((index & 4) == 0 ? pair.x : pair.y) >> (8 * (index & 3))) & 255u);
}

// The share of the sun that the clouds let through to a place.
float cloudVisibility(vec3 position) {
    vec2 onPlane = (cloudShadow.worldToMap * vec4(position, 1.0)).xy;
    // The whole plane fits in the map, which is finest at the mesh.
    vec2 place = (onPlane * inversesqrt(onPlane * onPlane + 1.0) * 0.5 + 0.5) * float(cloudShadowSide) - 0.5;
    ivec2 corner = clamp(ivec2(place), 0, cloudShadowSide - 2);
    vec2 past = clamp(place - vec2(corner), 0.0, 1.0);
    int index = corner.y * cloudShadowSide + corner.x;
    int below = index + cloudShadowSide;
    return mix(mix(cloudShadowTexel(index), cloudShadowTexel(index + 1), past.x),
               mix(cloudShadowTexel(below), cloudShadowTexel(below + 1), past.x), past.y) / 255.0;
}

// The same for each lamp.
vec3 cloudShares(vec3 position) {
    return mix(vec3(1.0), vec3(cloudVisibility(position)), cloudShadow.isSun);
}
