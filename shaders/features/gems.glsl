// Round cut stones on a mirror backing. Places are in radii from the stone's middle.

// The slope of the crown, which is the lowest of a flat table, the bezels around it and the stars between them.
vec2 crownSlope(vec2 place, float facets, float table) {
    const vec2 steepness = vec2(0.8, 0.42);
    float sector = 2.0 * pi / facets;
    float turn = atan(place.y, place.x + 1e-9) / sector;
    vec2 angles = sector * vec2(floor(turn) + 0.5, floor(turn + 0.5));
    vec2 bezel = vec2(cos(angles.x), sin(angles.x));
    vec2 star = vec2(cos(angles.y), sin(angles.y));
    vec2 drops = steepness * (vec2(dot(place, bezel), dot(place, star)) - table * vec2(1.0, cos(0.5 * sector)));
    return max(drops.x, drops.y) <= 0.0 ? vec2(0.0) : drops.x > drops.y ? steepness.x * bezel : steepness.y * star;
}

// The facet of the underside that shows at `place` through a facet of the crown: its slope, and a phase of its own.
vec3 pavilionFacet(vec2 place, vec2 crown, vec2 view, float facets) {
    vec2 seen = place - 0.45 * crown - 0.2 * view;
    float wedge = floor(atan(seen.y, seen.x + 1e-9) * facets / pi);
    float angle = (wedge + 0.5) * pi / facets;
    vec2 outward = vec2(cos(angle), sin(angle));
    float steepness = mod(wedge, 2.0) == 0.0 ? 0.75 : 0.3;
    return vec3(0.5 * crown - steepness * outward, 2.4 * wedge + dot(crown, vec2(9.0, 14.0)) + 5.0 * dot(view, outward));
}

void setGems(Fragment fragment, inout Surface surface, vec2 count, float size, float facets, float table, float fire,
             float roughness) {
    const vec2 crownAndPavilionSpread = vec2(0.5, 0.55); // The GGX alphas of a whole stone within one pixel.
    const vec3 crystalReflectance = vec3(0.09);
    float radius = 0.5 * size;
    Places places = findPlaces(fragment.uv0, count);
    vec4 densities = vec4(0.0);
    READ_DENSITIES(densities, gems_density)
    Bead gem = findBead(places, densities, radius);

    // Four samples on a turned grid smooth the facets' edges, and their variance widens the lobes.
    mat2 turn = rotationBy(360.0 * dot(fractionsOf(places.random, 10u, 8u), gem.choice));
    vec2 view = turn * (fragment.toEye * fragment.tangentToWorld).xy;
    vec2 tap = vec2(0.375, 0.125) * places.pixel / radius;
    float sides = floor(facets + 0.5);
    vec4 slopes = vec4(0.0);
    vec4 squares = vec4(0.0);
    vec3 flash = vec3(0.0);
    for (int index = 0; index < 4; ++index) {
        vec2 place = turn * gem.offset + tap;
        vec2 crown = crownSlope(place, sides, table);
        vec3 pavilion = pavilionFacet(place, crown, view, sides);
        slopes += 0.25 * vec4(crown, pavilion.xy);
        squares += 0.25 * vec4(crown, pavilion.xy) * vec4(crown, pavilion.xy);
        flash += 0.25 * cos(pavilion.z + fire * vec3(-1.0, 0.0, 1.0));
        tap = vec2(-tap.y, tap.x);
    }
    float detail = places.detail * (1.0 - smoothstep(0.25, 0.8, places.pixel / radius));
    vec4 variances = max(squares - slopes * slopes, 0.0);
    vec2 spreads = sqrt(mix(crownAndPavilionSpread * crownAndPavilionSpread, variances.xz + variances.yw, detail));

    vec3 color = gems_color(atPlace(fragment, places, gem.choice)) * (0.62 + 0.38 * flash * detail);
    // The stone tints what a white mirror returns. A coloured one would darken as distance makes it rough.
    Surface body = ornamentOn(surface, vec3(1.0), 1.0, roughness, vec4(slopes.zw * turn * detail, 1.0, spreads.y));
    Surface polish = ornamentOn(surface, vec3(0.0), 0.0, roughness, vec4(slopes.xy * turn * detail, 1.0, spreads.x));
    polish.specular = crystalReflectance;
    vec3 tint = clamp(color, 0.0, 1.0);
    vec3 light = polishedLight(fragment, surface, tint * ornamentLight(fragment, surface, body), polish);
    body.baseColor = tint;
#ifndef BAKING
    body.normal = polish.normal;
#endif
    layOrnament(surface, body, light, gem.coverage, gem.shadow);
}
