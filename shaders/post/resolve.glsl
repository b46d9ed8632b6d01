// Turns the multisampled, premultiplied scene into an sRGB picture with straight alpha. Each sample is tone mapped
// by itself: averaging first would leave bright edges jagged. GLSL ES 300 has no choice but to be given the average.
#ifdef AVERAGED
layout(set = 1, binding = 0) uniform sampler2D sceneColor;
const int sampleCount = 1;
#else
layout(set = 1, binding = 0) uniform sampler2DMS sceneColor;
const int sampleCount = 4;
#endif

layout(location = 0) in vec2 clipPosition;
layout(location = 0) out vec4 outColor;

vec4 displayed(vec4 premultiplied) {
    // Blending may have added up to infinity.
    vec3 color = clamp(premultiplied.rgb, 0.0, largestHalfFloat);
    return vec4(TONE_MAP(color / max(premultiplied.a, 1e-6)), 1.0) * premultiplied.a;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 sum = vec4(0.0);
    for (int index = 0; index < sampleCount; ++index) {
        sum += displayed(texelFetch(sceneColor, pixel, index));
    }
    outColor = vec4(linearToSrgb(sum.rgb / max(sum.a, 1e-6)), sum.a / float(sampleCount));
}
