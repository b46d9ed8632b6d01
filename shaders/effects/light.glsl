// The light in each pixel, before any tone map.
void main() {
    outColor = vec4(0.0);
    for (int index = 0; index < SAMPLES; ++index) {
        outColor += sceneSample(ivec2(gl_FragCoord.xy), index) / float(SAMPLES);
    }
}
