void paintXray(Fragment fragment, inout Surface surface, vec3 color, float opacity, float outline) {
    float grazing = 1.0 - min(abs(dot(normalize(fragment.tangentToWorld[2]), fragment.toEye)), 1.0);
    surface.radiance = max(color, 0.0);
    surface.opacity *= clamp(opacity, 0.0, 1.0) * mix(1.0, grazing, outline);
}
