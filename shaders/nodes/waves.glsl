float sineWaves(Fragment fragment, Uv uv, vec2 count, float shift) {
    float phase = fract(dot(uv.place, count) + shift);
    return 0.5 - 0.5 * cos(radians(360.0) * phase) * sharpnessAt(2.0 * changeInPixel(uv, count));
}

float triangleWaves(Fragment fragment, Uv uv, vec2 count, float shift) {
    float phase = fract(dot(uv.place, count) + shift);
    return 0.5 + (0.5 - abs(2.0 * phase - 1.0)) * sharpnessAt(2.0 * changeInPixel(uv, count));
}

float sawWaves(Fragment fragment, Uv uv, vec2 count, float shift) {
    // The mean over the pixel, from the integral of the wave less its average.
    float pixel = changeInPixel(uv, count);
    vec2 ends = fract(fract(dot(uv.place, count) + shift) + vec2(-0.5, 0.5) * pixel);
    return clamp(0.5 + 0.5 * (ends.y - ends.x) * (ends.x + ends.y - 1.0) / pixel, 0.0, 1.0);
}
