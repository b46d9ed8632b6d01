// KHR_materials_unlit. Nothing reads the lighting after this, so the compiler drops it.
void ignoreLight(Fragment fragment, inout Surface surface) {
    surface.radiance = surface.baseColor;
    surface.lobes.seeThrough = 0.0;
}
