// Half spheres of nacre: a soft, half-metallic body under a sharp gloss.
void sewPearls(Fragment fragment, inout Surface surface, vec2 count, float size, float lustre, float overtone,
               float roughness) {
    const float bodyRoughness = 0.42;
    const float domeSpread = 0.8; // The GGX alpha of a whole pearl within one pixel.
    const vec3 nacreReflectance = vec3(0.08);
    const vec3 deepestOvertone = vec3(0.05, 0.12, 0.13);
    float radius = 0.5 * size;
    Places places = findPlaces(fragment.uv0, count);
    vec4 densities = vec4(0.0);
    READ_DENSITIES(densities, pearls_density)
    Bead pearl = findBead(places, densities, radius);

    float height = sqrt(max(1.0 - dot(pearl.offset, pearl.offset), 1e-4));
    float bendInPixel = min(0.5 * places.pixel / (radius * max(height, 0.3)), domeSpread);
    vec4 normal = mix(vec4(0.0, 0.0, 1.0, domeSpread), vec4(pearl.offset, height, bendInPixel), places.detail);

    // The layers of nacre interfere, so that the hue turns from rose to green toward the edge.
    float facing = dot(normalize(fragment.tangentToWorld * normal.xyz), fragment.toEye);
    float phase = 1.1 * facing + 0.3 * dot(fractionsOf(places.random, 10u, 8u), pearl.choice);
    vec3 hue = cos(2.0 * pi * (phase + vec3(0.75, 0.25, 0.55))) * places.detail;
    vec3 color = pearls_color(atPlace(fragment, places, pearl.choice)) * (1.0 - overtone * deepestOvertone * (1.0 - hue));

    Surface body = ornamentOn(surface, color, 0.7 * clamp(lustre, 0.0, 1.0), bodyRoughness, normal);
    body.occlusion *= mix(0.75, 1.0, mix(2.0 / 3.0, height, places.detail));
    Surface polish = ornamentOn(surface, vec3(0.0), 0.0, roughness, normal);
    polish.specular = nacreReflectance;
    polish.occlusion = body.occlusion;
    vec3 light = polishedLight(fragment, surface, ornamentLight(fragment, surface, body), polish);
    layOrnament(surface, body, light, pearl.coverage, pearl.shadow);
}
