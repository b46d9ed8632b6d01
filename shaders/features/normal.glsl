void bendNormal(Fragment fragment, inout Surface surface, vec4 map, float strength) {
    const float leastHeight = 1e-3;
    surface.normal = vec4(map.xy * strength, max(map.z, leastHeight), map.w * abs(strength));
}

void hideBelowHorizon(Fragment fragment, inout Surface surface) {
    surface.lobes.mirrored = mirroredOverGround(fragment, surface, surface.lobes, vec3(0.0));
    surface.lobes.ambient = ambientOverGround(fragment, surface, surface.lobes);
}
