// How an input gets its value from a texture or from a wire of another type. The generator calls these.
float fetchNumber(sampler2D map, vec2 uv) {
    return texture(map, uv).r;
}

vec3 fetchVector(sampler2D map, vec2 uv) {
    return texture(map, uv).rgb;
}

vec4 fetchNormal(sampler2D map, vec2 uv) {
    vec4 texel = texture(map, uv);
    return vec4(texel.xyz * 2.0 - 1.0, texel.w);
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

mat2 rotationBy(float degrees) {
    float angle = radians(degrees);
    return mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
}

// As in KHR_texture_transform.
vec2 transformUv(vec2 uv, vec2 tiling, vec2 offset, float degrees) {
    return rotationBy(degrees) * (uv * tiling) + offset;
}

// Takes slopes from a turned or mirrored image back to the axes that it was laid on.
mat2 slopeTransform(vec2 tiling, float degrees) {
    vec2 mirror = step(0.0, tiling) * 2.0 - 1.0;
    return mat2(mirror.x, 0.0, 0.0, mirror.y) * rotationBy(degrees);
}

vec4 transformNormal(vec4 normal, vec2 tiling, float degrees) {
    return vec4(slopeTransform(tiling, degrees) * normal.xy, normal.zw);
}
