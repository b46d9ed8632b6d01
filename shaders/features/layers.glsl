void coverLayer(Fragment fragment, inout Surface surface, vec3 color, float mask, float region, vec4 normal, float bump,
                float roughness) {
    float share = clamp(mask * region, 0.0, 1.0);
    surface.baseColor = mix(surface.baseColor, clamp(color, 0.0, 1.0), share);
    surface.normal = mix(surface.normal, normal * vec4(bump, bump, 1.0, bump), share);
    surface.roughness = mix(surface.roughness, clamp(roughness, 0.0, 1.0), share);
}

// Adding slopes is what laying one height on another does: Mikkelsen 2020, "Surface Gradient-Based Bump Mapping
// Framework". The spreads of unrelated bumps add as variances.
void mixLayerIn(inout Surface surface, vec3 blended, float coverage, vec4 normal, float bump, float roughness) {
    float share = clamp(coverage, 0.0, 1.0);
    float steepness = bump * share;
    surface.baseColor = mix(surface.baseColor, clamp(blended, 0.0, 1.0), share);
    surface.normal.xy += normal.xy * steepness * surface.normal.z / max(normal.z, 0.05);
    surface.normal.w = length(vec2(surface.normal.w, normal.w * steepness));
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
