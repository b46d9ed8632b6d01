// The Beer-Lambert law, in an even haze and in a mist that thins exponentially with height.

// The mean of the mist's density between two heights, as a share of that at its level.
float meanMist(float firstHeight, float secondHeight) {
    const float largestExponent = 60.0;
    vec2 exponents = (frame.mistLevel - vec2(firstHeight, secondHeight)) * frame.mistFalloff;
    float span = abs(exponents.x - exponents.y);
    float thinning = span > 0.01 ? (1.0 - exp(-span)) / span : 1.0 - 0.5 * span;
    return exp(min(max(exponents.x, exponents.y), largestExponent)) * thinning;
}

void addFog(Fragment fragment, inout Surface surface) {
    float density = frame.fogDensity + frame.mistDensity * meanMist(frame.eye.y, fragment.position.y);
    float transmittance = exp(-density * distance(frame.eye, fragment.position));
    surface.radiance = mix(surface.fogColor, surface.radiance, transmittance);
}
