// What sequins, pearls and gems share: round things in staggered rows, which are lit apart from the cloth and laid over
// it. Lengths are in their spacing. Needs hash and pattern, and is for the coat hook.
const float ornamentRowSpacing = 0.8660254;

// The four places nearest to the pixel, one in each component: two in the row above it, and two in the row below.
struct Places {
    vec4 x; // From each place to the pixel, to the right,
    vec4 y; // and up.
    vec4 u;
    vec4 v;
    uvec4 random;
    float pixel;
    float detail; // 1 while pixels can tell the ornaments apart, and 0 once they show only the mean.
};

Places findPlaces(Uv uv, vec2 count) {
    // An even number of rows, so that the pattern repeats with the UV square.
    vec2 cells = vec2(floor(count.x + 0.5), 2.0 * floor(0.5 * count.y / ornamentRowSpacing + 0.5));
    vec2 place = uv.place * cells;
    vec4 rows = floor(place.y - 0.5) + vec4(0.0, 0.0, 1.0, 1.0);
    vec4 shifts = 0.5 + 0.5 * mod(rows, 2.0);
    vec4 columns = floor(place.x - shifts) + vec4(0.0, 1.0, 0.0, 1.0);
    uvec4 keys = uvec4(ivec4(mod(columns + 0.5, cells.x)) + (ivec4(mod(rows + 0.5, cells.y)) << 16));
    float pixel = cellsInPixel(uv, cells * vec2(1.0, ornamentRowSpacing));
    return Places(place.x - columns - shifts, (rows + 0.5 - place.y) * ornamentRowSpacing, (columns + shifts) / cells.x,
                  (rows + 0.5) / cells.y, hashFour(~keys), pixel, 1.0 - smoothstep(0.25, 0.6, pixel));
}

// The fragment at the middle of the place that `choice` has a 1 for, or at the pixel once places are too small to see.
// A map that is read there keeps or drops whole ornaments, and cuts none.
Fragment atPlace(Fragment fragment, Places places, vec4 choice) {
    vec2 middle = vec2(dot(places.u, choice), dot(places.v, choice));
    return neighbourAtUv(fragment, mix(fragment.uv0.place, middle, places.detail));
}

// Fills `densities` from a deferred input, with one copy of its code.
#define READ_DENSITIES(densities, density)                                                           \
    for (int index = 0; index < 4; ++index) {                                                        \
        vec4 choice = vec4(equal(ivec4(index), ivec4(0, 1, 2, 3)));                                  \
        densities += choice * clamp(density(atPlace(fragment, places, choice)), 0.0, 1.0);           \
    }

vec4 occupiedPlaces(Places places, vec4 densities) {
    return step(fractionsOf(places.random, 0u, 10u), densities);
}

vec4 distancesTo(Places places) {
    return sqrt(places.x * places.x + places.y * places.y);
}

vec4 discCoverage(Places places, float radius) {
    return clamp((radius - distancesTo(places)) / places.pixel + 0.5, 0.0, 1.0);
}

// 1 for the first of the largest weights, and 0 for the others.
vec4 heaviestOf(vec4 weights) {
    vec4 ties = step(max(max(weights.x, weights.y), max(weights.z, weights.w)), weights);
    return ties * vec4(equal(vec4(0.0, ties.x, ties.x + ties.y, ties.x + ties.y + ties.z), vec4(0.0)));
}

// One of the ornaments that do not overlap.
struct Bead {
    float coverage;
    float shadow; // On the cloth around the beads.
    vec4 choice;  // Its place.
    vec2 offset;  // Of the pixel, in radii from its middle, and at most 1.
};

Bead findBead(Places places, vec4 densities, float radius) {
    const float shadowReach = 0.6;
    const float shadowArea = 1.445; // The integral of one shadow, for a radius of 1.
    vec4 occupied = occupiedPlaces(places, densities);
    vec4 nearness = clamp(1.0 - (distancesTo(places) - radius) / max(shadowReach * radius, places.pixel), 0.0, 1.0);
    vec4 shadows = occupied * nearness * nearness * min(shadowReach * radius / places.pixel, 1.0);
    float perArea = dot(densities, vec4(0.25)) * radius * radius / ornamentRowSpacing;
    float meanShadow = perArea * shadowArea / length(vec2(1.0 - pi * perArea, perArea * shadowArea));

    Bead bead;
    bead.coverage = mix(pi * perArea, min(dot(occupied, discCoverage(places, radius)), 1.0), places.detail);
    bead.shadow = mix(meanShadow, dot(shadows, heaviestOf(shadows)), places.detail);
    bead.choice = heaviestOf(occupied * (2.0 - distancesTo(places)));
    bead.offset = vec2(dot(places.x, bead.choice), dot(places.y, bead.choice)) / radius;
    bead.offset /= max(length(bead.offset), 1.0);
    return bead;
}

// It lies in the same shadow as the cloth. The occlusion is eased, since it stands clear of the cloth's creases.
Surface ornamentOn(Surface cloth, vec3 color, float metallic, float roughness, vec4 normal) {
    Surface ornament = beginSurface();
    ornament.baseColor = clamp(color, 0.0, 1.0);
    ornament.metallic = metallic;
    ornament.roughness = clamp(roughness, 0.0, 1.0);
    ornament.normal = normal;
    ornament.occlusion = sqrt(sqrt(cloth.occlusion));
    ornament.lightVisibility = cloth.lightVisibility;
    return ornament;
}

vec3 ornamentLight(Fragment fragment, Surface cloth, Surface ornament) {
    Pixel pixel = preparePixel(fragment, ornament);
    // Whatever changed the cloth's ambient light, such as probes, changes this by as much.
    pixel.ambient *= cloth.lobes.ambient / max(matteRadiance(cloth.lobes.normal), 1e-6);
    return glossyLight(ornament, pixel) + matteLight(ornament, pixel);
}

// The light of a body, under the gloss of `polish`.
vec3 polishedLight(Fragment fragment, Surface cloth, vec3 body, Surface polish) {
    Pixel pixel = preparePixel(fragment, polish);
    return body * (1.0 - pixel.specular.single) + glossyLight(polish, pixel);
}

// The surface takes the ornament's values too, for the views that show them.
void layOrnament(inout Surface surface, Surface ornament, vec3 light, float coverage, float shadow) {
    const float darkestShadow = 0.7;
    addCoat(surface, (1.0 - coverage) * (1.0 - darkestShadow * shadow), light * coverage);
#ifdef BAKING
    // A texture holds no light, so the shadow goes into the cloth's colour.
    surface.baseColor *= 1.0 - darkestShadow * shadow;
    surface.occlusion = mix(surface.occlusion, ornament.occlusion, coverage);
#endif
    surface.baseColor = mix(surface.baseColor, ornament.baseColor, coverage);
    surface.metallic = mix(surface.metallic, ornament.metallic, coverage);
    surface.roughness = mix(surface.roughness, ornament.roughness, coverage);
    surface.normal = mix(surface.normal, ornament.normal, coverage);
}
