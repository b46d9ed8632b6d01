// KHR_materials_clearcoat.
void addClearCoat(Fragment fragment, inout Surface surface, float strength, float roughness, vec4 normal, float bump) {
    Surface varnish = beginSurface();
    varnish.roughness = clamp(roughness, 0.0, 1.0);
    varnish.normal = vec4(normal.xy * bump, max(normal.z, 1e-3), normal.w * abs(bump));
    varnish.occlusion = surface.occlusion;
    addClearLayer(fragment, surface, varnish, clamp(strength, 0.0, 1.0));
}
