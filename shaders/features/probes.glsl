// Opposite a strong lamp, three bands of harmonics dip below zero.
void lightByProbes(Fragment fragment, inout Surface surface, float intensity) {
    surface.lobes.ambient = max(vec4(surface.lobes.normal, 1.0) * mat3x4(probeRed, probeGreen, probeBlue) * intensity, 0.0);
}
