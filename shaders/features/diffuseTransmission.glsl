// KHR_materials_diffuse_transmission.
void glowThrough(Fragment fragment, inout Surface surface, float strength, vec3 color) {
    float share = clamp(strength, 0.0, 1.0);
    vec3 behind = matteRadiance(-surface.lobes.normal) * surface.occlusion +
                  fragment.lamps.light * lampSharesBehind(surface, surface.lobes) / pi;
    surface.lobes.transmitted += behind * clamp(color, 0.0, 1.0) * (surface.lobes.entering * share);
    surface.lobes.diffuse *= 1.0 - share;
}
