// Pixels are only marked here. The generator discards them last, so that their neighbours keep their derivatives.
void cutOut(Fragment fragment, inout Surface surface, float opacity, float cutoff) {
    surface.opacity *= step(cutoff, opacity);
}

void dither(Fragment fragment, inout Surface surface, float opacity) {
    surface.opacity *= screenDoor(opacity);
}

void fade(Fragment fragment, inout Surface surface, float opacity) {
    surface.opacity *= clamp(opacity, 0.0, 1.0);
}

// A clear pixel never hides anything, and a solid one may have been filtered to just under 1.
void keepSolidParts(Fragment fragment, inout Surface surface, float opacity, float solidFrom) {
    cutOut(fragment, surface, opacity, clamp(solidFrom, 0.001, 0.999));
}

// The pass multiplies by the opacity, which this undoes for the surface's own light, but not for the fog's.
void keepOwnLight(Fragment fragment, inout Surface surface, float opacity) {
    const float leastOpacity = 1e-3;
    float covered = clamp(opacity, leastOpacity, 1.0);
    surface.radiance /= covered;
    surface.opacity *= covered;
}

// What is behind has its fog already, so in thick fog these two must come to nothing.
void addLight(Fragment fragment, inout Surface surface) {
    surface.fogColor = vec3(0.0);
}

// A filter is neither lit nor exposed.
void filterLight(Fragment fragment, inout Surface surface) {
    surface.radiance = surface.baseColor / frame.exposure;
    surface.fogColor = vec3(1.0 / frame.exposure);
}
