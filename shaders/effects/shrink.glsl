// Resizes light by any ratio and loses none: a tent is integrated over each texel, and the borders mirror.
layout(set = 1, binding = 1) uniform sampler2D finer;

// The area of the tent on -1..1 from its middle up to `x`.
float tentUpTo(float x) {
    x = clamp(x, -1.0, 1.0);
    return x - 0.5 * x * abs(x);
}

float weightOf(int texel, float center, float ratio) {
    return tentUpTo((float(texel + 1) - center) / ratio) - tentUpTo((float(texel) - center) / ratio);
}

void main() {
    ivec2 size = textureSize(finer, 0);
    vec2 ratio = vec2(size) / effect.imageSize;
    vec2 center = gl_FragCoord.xy * ratio;
    ivec2 first = ivec2(floor(center - ratio));
    ivec2 end = ivec2(ceil(center + ratio));
    vec4 sum = vec4(0.0);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            ivec2 texel = min(max(ivec2(x, y), -1 - ivec2(x, y)), 2 * size - 1 - ivec2(x, y));
            sum += weightOf(x, center.x, ratio.x) * weightOf(y, center.y, ratio.y) * fetchClamped(finer, texel);
        }
    }
    outColor = sum;
}
