// Lays `layer` over the share `share` of a lit surface. It is lit as a black non-metal, and what that does not reflect
// reaches the rest. Needs lighting and horizon.
void addClearLayer(Fragment fragment, inout Surface surface, Surface layer, float share) {
    layer.baseColor = vec3(0.0);
    layer.lightVisibility = surface.lightVisibility;
    Pixel pixel = preparePixel(fragment, layer);
    pixel.ambient = surface.lobes.ambient;
    if (layer.normal.xy != vec2(0.0)) {
        pixel.mirrored = mirroredOverGround(fragment, layer, pixel, surface.radiance);
    }
    addCoat(surface, mix(1.0, pixel.entering, share), (glossyLight(layer, pixel) + matteLight(layer, pixel)) * share);
}
