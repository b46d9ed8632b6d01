void emitLight(Fragment fragment, inout Surface surface, vec3 color, float intensity) {
    surface.emission = max(color * intensity, 0.0);
}
