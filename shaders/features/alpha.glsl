// Pixels are only marked here. The generator discards them last, so that their neighbours keep their derivatives.
void cutOut(Fragment fragment, inout Surface surface, float opacity, float cutoff) {
    surface.opacity *= step(cutoff, opacity);
}

void fade(Fragment fragment, inout Surface surface, float opacity) {
    surface.opacity *= clamp(opacity, 0.0, 1.0);
}

// In a depth pre-pass, a blended surface may hide what is behind it only where nothing shows through.
void keepSolidParts(Fragment fragment, inout Surface surface, float opacity) {
    cutOut(fragment, surface, opacity, 0.999);
}

void keepDenseParts(Fragment fragment, inout Surface surface, float opacity) {
    cutOut(fragment, surface, opacity, 0.5);
}
