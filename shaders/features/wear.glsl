// The patches move the amount up and down evenly, so from afar, where they are gone, the surface is as worn.
void wearDown(Fragment fragment, inout Surface surface, float amount, vec3 color, float roughness, vec2 scale,
              float patches, float flatten) {
    const float patchContrast = 9.0;
    float noise = layeredNoise(fragment.uv0, NoiseLayers(scale, 6.0, 0.75, 11.0, 0.0, cloudsStyle)).x;
    float mean = clamp(amount, 0.0, 1.0);
    float worn = mean + min(mean, 1.0 - mean) * patches * clamp(patchContrast * (noise - 0.5), -1.0, 1.0);
    // What the occlusion shelters is not rubbed.
    worn *= surface.occlusion;
    surface.baseColor = mix(surface.baseColor, clamp(color, 0.0, 1.0), worn);
    surface.roughness = mix(surface.roughness, clamp(roughness, 0.0, 1.0), worn);
    surface.normal.xyw *= 1.0 - worn * flatten;
    surface.grain *= 1.0 - worn;
}
