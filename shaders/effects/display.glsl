// Puts the effects together and tone maps each sample, as post/resolve.glsl does. The result is premultiplied.
#ifdef LENS
layout(set = 1, binding = 4) uniform sampler2D light;
layout(set = 1, binding = 5) uniform sampler2D blurredLight;
#endif
#ifdef BLOOM
layout(set = 1, binding = 6) uniform sampler2D glare;
#endif

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 blurred = vec4(0.0);
    float blurredShare = 0.0;
    vec3 glow = vec3(0.0);
#ifdef LENS
    // Where the lens changed nothing, the samples keep bright edges smooth.
    const float fullFromChange = 0.03;
    blurred = texelFetch(blurredLight, pixel, 0);
    vec4 change = abs(blurred - texelFetch(light, pixel, 0)) / (blurred + 1e-3);
    blurredShare = min(max(largestOf(change.rgb), change.a) / fullFromChange, 1.0);
#endif
#ifdef BLOOM
    glow = readSmoothly(glare, inWhole(gl_FragCoord.xy)).rgb * effect.bloomStrength;
#endif
    outColor = vec4(0.0);
    for (int index = 0; index < SAMPLES; ++index) {
        vec4 color = mix(sceneSample(pixel, index), blurred, blurredShare);
        vec3 straight = color.rgb / max(color.a, 1e-6) * (1.0 - effect.bloomStrength) + glow;
        outColor += vec4(TONE_MAP(straight), 1.0) * color.a / float(SAMPLES);
    }
#ifdef BLOOM
    // Over a transparent background, the glow is as opaque as it must be to show on black.
    vec3 shown = TONE_MAP(glow);
    outColor += vec4(shown, largestOf(shown)) * max(1.0 - outColor.a, 0.0);
#endif
}
