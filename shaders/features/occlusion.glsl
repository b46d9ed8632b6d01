void occlude(Fragment fragment, inout Surface surface, float map, float strength) {
    surface.occlusion = clamp(mix(1.0, map, strength), 0.0, 1.0);
}
