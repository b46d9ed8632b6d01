// What every pass of the post effects knows. core/stage/effect_passes.cpp mirrors this block.
layout(std140, set = 1, binding = 0) uniform Effect {
    vec4 pixelToWhole;    // The scale and offset to 0..1 across the whole picture, of which this may be a tile.
    vec2 edgeSlope;       // The tangents of half the whole picture's fields of view.
    vec2 depthToDistance; // The projection's terms for z.
    vec2 imageSize;       // Of the image that is being drawn.
    float occlusionRadius;
    float occlusionStrength;
    float blurScale;      // The radius of the circle of confusion, in pixels, per dioptre out of focus.
    float focusDistance;  // Negative to focus on the picture's middle, and at this distance where that is empty.
    float nearestDistance;
    float largestBlur;    // A radius in pixels.
    float coarseSide;     // How many pixels a texel of the coarse images spans.
    float bloomStrength;
    float bloomSpread;
    float noiseShift;     // In 0..1. It differs between the steps of a temporal average.
    float smoothing;      // 1 for FXAA.
} effect;

layout(location = 0) out vec4 outColor;

const float nowhere = 1e15; // The distance of the background.
const float halfTurn = 3.14159265;

vec2 inWhole(vec2 pixel) {
    return pixel * effect.pixelToWhole.xy + effect.pixelToWhole.zw;
}

// How much of the world a pixel spans at a distance of 1.
float pixelSlope() {
    return 2.0 * effect.edgeSlope.y * effect.pixelToWhole.y;
}

vec4 fetchClamped(sampler2D image, ivec2 texel) {
    return texelFetch(image, clamp(texel, ivec2(0), textureSize(image, 0) - 1), 0);
}
