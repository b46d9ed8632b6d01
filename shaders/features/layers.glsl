void coverLayer(Fragment fragment, inout Surface surface, vec3 color, float mask, float region, vec4 normal, float bump,
                float roughness) {
    float share = clamp(mask * region, 0.0, 1.0);
    surface.baseColor = mix(surface.baseColor, clamp(color, 0.0, 1.0), share);
    surface.normal = mix(surface.normal, scaledBumps(normal, bump), share);
    surface.roughness = mix(surface.roughness, clamp(roughness, 0.0, 1.0), share);
}

void mixLayerIn(inout Surface surface, vec3 blended, float coverage, vec4 normal, float bump, float roughness) {
    float share = clamp(coverage, 0.0, 1.0);
    surface.baseColor = mix(surface.baseColor, clamp(blended, 0.0, 1.0), share);
    addBumps(surface, normal, bump * share);
    surface.roughness = clamp(surface.roughness + (roughness - 0.5) * share, 0.0, 1.0);
}

void multiplyLayer(Fragment fragment, inout Surface surface, vec3 color, float mask, float region, vec4 normal,
                   float bump, float roughness) {
    mixLayerIn(surface, surface.baseColor * color, mask * region, normal, bump, roughness);
}

// The detail map of game engines: mid grey changes nothing, lighter brightens, and darker darkens.
void overlayLayer(Fragment fragment, inout Surface surface, vec3 color, float mask, float region, vec4 normal,
                  float bump, float roughness) {
    const float midGrey = 0.2158605;
    mixLayerIn(surface, surface.baseColor * color / midGrey, mask * region, normal, bump, roughness);
}

void addLayer(Fragment fragment, inout Surface surface, vec3 color, float mask, float region, vec4 normal, float bump,
              float roughness) {
    mixLayerIn(surface, surface.baseColor + color, mask * region, normal, bump, roughness);
}
