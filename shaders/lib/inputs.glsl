// How an input gets its value from a texture or from a wire of another type. The generator calls these.
vec4 sampleMap(sampler2D map, Uv uv) {
    return texture(map, uv.place);
}

vec4 sampleWithSteps(sampler2D map, Uv uv) {
    return textureGrad(map, uv.place, uv.steps[0], uv.steps[1]);
}

// From one tile of an atlas. It stays inside by half a texel of the coarser mip level, so no neighbour bleeds in.
vec4 sampleTile(sampler2D sheet, Uv uv, vec2 corner, vec2 size) {
    const float smallestSide = 4.0; // As in core/texture/atlas.cpp.
    vec2 texels = round(vec2(textureSize(sheet, 0)) * size);
    float footprint = max(length(uv.steps[0] * texels), length(uv.steps[1] * texels));
    float level = log2(max(min(footprint, min(texels.x, texels.y) / smallestSide), 1.0));
    vec2 margin = 0.5 * exp2(ceil(level)) / texels;
    return textureLod(sheet, corner + size * clamp(uv.place, margin, 1.0 - margin), level);
}

float redOf(vec4 texel) {
    return texel.r;
}

float greenOf(vec4 texel) {
    return texel.g;
}

float blueOf(vec4 texel) {
    return texel.b;
}

float alphaOf(vec4 texel) {
    return texel.a;
}

vec3 plainRgb(vec4 texel) {
    return texel.rgb;
}

// Byte 128 is exactly zero. So is whatever rounds to it, as a compressed or filtered 128 may be a little off.
vec3 signedRgb(vec4 texel) {
    vec3 fromRest = texel.rgb * 255.0 - 128.0;
    return fromRest * smoothstep(0.5, 1.0, abs(fromRest)) / 127.0;
}

vec4 normalFromXy(vec4 texel) {
    vec2 slope = texel.xy * 2.0 - 1.0;
    return vec4(slope, sqrt(max(1.0 - dot(slope, slope), 0.0)), 1.0 - texel.w);
}

// A compressed map has no z, and its blue is 0.
vec4 normalFromXyz(vec4 texel) {
    vec4 normal = normalFromXy(texel);
    return vec4(normal.xy, texel.z < 0.25 ? normal.z : texel.z * 2.0 - 1.0, normal.w);
}

float applyFactor(float value, float factor) {
    return value * factor;
}

vec2 applyFactor(vec2 value, vec2 factor) {
    return value * factor;
}

vec3 applyFactor(vec3 value, vec3 factor) {
    return value * factor;
}

// The weights of ITU-R BT.709.
float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}
