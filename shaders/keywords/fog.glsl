// The Beer-Lambert law, in an even medium.
void addFog(Fragment fragment, inout Surface surface) {
    float transmittance = exp(-frame.fogDensity * distance(frame.eye, fragment.position));
    surface.radiance = mix(frame.fogColor, surface.radiance, transmittance);
}
