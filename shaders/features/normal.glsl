void bendNormal(Fragment fragment, inout Surface surface, vec4 map, float strength) {
    surface.normal = scaledBumps(map, strength);
}

void hideBelowHorizon(Fragment fragment, inout Surface surface) {
    surface.lobes.mirrored = mirroredOverGround(fragment, surface, surface.lobes, vec3(0.0));
    surface.lobes.ambient = ambientOverGround(fragment, surface, surface.lobes);
}
