// How an input gets its value from a texture or from a wire of another type. The generator calls these.
vec4 sampleMap(sampler2D map, Uv uv) {
    return texture(map, uv.place);
}

vec4 sampleWithSteps(sampler2D map, Uv uv) {
    return textureGrad(map, uv.place, uv.steps[0], uv.steps[1]);
}

float redOf(vec4 texel) {
    return texel.r;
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

vec4 normalFromXyz(vec4 texel) {
    return vec4(texel.xyz * 2.0 - 1.0, texel.w);
}

vec4 normalFromXy(vec4 texel) {
    vec2 slope = texel.xy * 2.0 - 1.0;
    return vec4(slope, sqrt(max(1.0 - dot(slope, slope), 0.0)), texel.w);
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
