// One step up the bloom's pyramid. The weights add up to 1, so the light is kept.
layout(set = 1, binding = 1) uniform sampler2D finer;
layout(set = 1, binding = 2) uniform sampler2D glare;

void main() {
    const float leastWider = 0.3;
    vec4 wider = readSmoothly(glare, gl_FragCoord.xy / effect.imageSize);
    outColor = mix(texelFetch(finer, ivec2(gl_FragCoord.xy), 0), wider, mix(leastWider, 1.0, effect.bloomSpread));
}
