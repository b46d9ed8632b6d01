vec3 encodeAsSrgb(Fragment fragment, vec3 color) {
    return linearToSrgb(max(color, 0.0));
}

vec3 decodeFromSrgb(Fragment fragment, vec3 color) {
    return srgbToLinear(clamp(color, 0.0, largestHalfFloat));
}
