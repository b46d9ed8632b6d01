// Reads the scene's samples, with the environment's light dimmed by the occlusion.
#if SAMPLES > 1
#define SceneSampler sampler2DMS
#else
#define SceneSampler sampler2D
#endif

layout(set = 1, binding = 1) uniform SceneSampler sceneColor;

float distanceOf(float depth) {
    return depth < 1.0 ? effect.depthToDistance.y / (2.0 * depth - 1.0 + effect.depthToDistance.x) : nowhere;
}

#ifdef OCCLUSION
layout(set = 1, binding = 2) uniform SceneSampler directColor; // The scene without that light.
layout(set = 1, binding = 3) uniform sampler2D openness;
layout(set = 1, binding = 7) uniform SceneSampler directDepth;
layout(set = 1, binding = 8) uniform sampler2D opaqueDistances;

// A pixel's openness is that of its nearest surface. A sample of one behind takes it from the neighbour most like it.
float opennessOf(ivec2 pixel, int index) {
    ivec2 best = pixel;
#if SAMPLES > 1
    const float oneSurfaceWithin = 2.0; // Pixel widths.
    float away = distanceOf(texelFetch(directDepth, pixel, index).r);
    float gap = abs(texelFetch(opaqueDistances, pixel, 0).r - away);
    bool isBehind = gap > oneSurfaceWithin * pixelSlope() * away;
    for (int neighbour = 0; isBehind && neighbour < 9; ++neighbour) {
        ivec2 other = pixel + ivec2(neighbour % 3, neighbour / 3) - 1;
        float otherGap = abs(fetchClamped(opaqueDistances, other).r - away);
        best = otherGap < gap ? other : best;
        gap = min(gap, otherGap);
    }
#endif
    return fetchClamped(openness, best).r;
}
#endif

vec4 sceneSample(ivec2 pixel, int index) {
    vec4 color = clamp(texelFetch(sceneColor, pixel, index), 0.0, largestHalfFloat);
#ifdef OCCLUSION
    vec3 direct = clamp(texelFetch(directColor, pixel, index).rgb, 0.0, largestHalfFloat);
    color.rgb = mix(direct, color.rgb, opennessOf(pixel, index));
#endif
    return color;
}
