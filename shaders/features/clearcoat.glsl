// KHR_materials_clearcoat. The varnish is lit as a black non-metal, and what that does not reflect reaches the rest.
void addClearCoat(Fragment fragment, inout Surface surface, float strength, float roughness, vec4 normal, float bump) {
    Surface varnish = beginSurface();
    varnish.baseColor = vec3(0.0);
    varnish.roughness = clamp(roughness, 0.0, 1.0);
    varnish.normal = vec4(normal.xy * bump, max(normal.z, 1e-3), normal.w * abs(bump));
    varnish.occlusion = surface.occlusion;
    varnish.lightVisibility = surface.lightVisibility;
    Pixel pixel = preparePixel(fragment, varnish);
    pixel.ambient = surface.lobes.ambient;
    if (varnish.normal.xy != vec2(0.0)) {
        pixel.mirrored = mirroredOverGround(fragment, varnish, pixel, surface.radiance);
    }
    float share = clamp(strength, 0.0, 1.0);
    addCoat(surface, mix(1.0, pixel.entering, share), (glossyLight(varnish, pixel) + matteLight(varnish, pixel)) * share);
}
