// Each tone map takes scene-linear sRGB to display-linear sRGB in 0..1.
vec3 toneMap_none(vec3 color) {
    return min(color, 1.0);
}

// The Khronos PBR Neutral specification: base colours come through unchanged, and only highlights are compressed.
vec3 toneMap_neutral(vec3 color) {
    const float fresnel = 0.04;
    const float knee = 0.8 - fresnel;
    const float desaturation = 0.15;
    float darkest = min(smallestOf(color), 2.0 * fresnel);
    color -= darkest - darkest * darkest / (4.0 * fresnel);
    float peak = max(largestOf(color), knee);
    float newPeak = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(newPeak), color * newPeak / peak, 1.0 / (desaturation * (peak - newPeak) + 1.0));
}

// Stephen Hill's fit of the ACES reference rendering and sRGB output transforms. The matrices are given by rows.
vec3 toneMap_aces(vec3 color) {
    const mat3 toWorking = mat3(0.59719, 0.35458, 0.04823, 0.07600, 0.90834, 0.01566, 0.02840, 0.13383, 0.83777);
    const mat3 toSrgb = mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
    vec3 x = color / 0.6 * toWorking;
    vec3 curved = (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.4329510) + 0.238081);
    return clamp(curved * toSrgb, 0.0, 1.0);
}

// Troy Sobotka's AgX with its default look. The curve is Benjamin Wrensch's polynomial fit.
vec3 toneMap_agx(vec3 color) {
    const mat3 inset = mat3(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434, 0.079224, 0.079166, 0.879143);
    const float darkestStop = -12.47393;
    const float brightestStop = 4.026069;
    vec3 stops = log2(max(inset * color, 1e-10));
    vec3 x = clamp((stops - darkestStop) / (brightestStop - darkestStop), 0.0, 1.0);
    vec3 curved = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    return pow(clamp(inverse(inset) * curved, 0.0, 1.0), vec3(2.2));
}
