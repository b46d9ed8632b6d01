// KHR_materials_clearcoat.
void addClearCoat(Fragment fragment, inout Surface surface, float strength, float roughness, vec4 normal, float bump) {
    Surface varnish = beginSurface();
    varnish.roughness = clamp(roughness, 0.0, 1.0);
    varnish.normal = scaledBumps(normal, bump);
    varnish.occlusion = surface.occlusion;
    addClearLayer(fragment, surface, varnish, clamp(strength, 0.0, 1.0));
}
