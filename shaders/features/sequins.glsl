// Tilted, cupped discs that lie like roof tiles: each over those below it and to its right.
const float sequinRim = 0.1; // The dark edge, in radii.

// By inclusion and exclusion. Two neighbours share a lens, and three overlap only once no cloth is left between them.
float meanSequinCoverage(float density, float radius) {
    float singles = pi * radius * radius;
    float reach = max(radius, 0.5);
    float pairs = 3.0 * (2.0 * reach * reach * acos(0.5 / reach) - sqrt(reach * reach - 0.25));
    float triples = 3.0 * radius * radius > 1.0 ? ornamentRowSpacing - singles + pairs : 0.0;
    return density * (singles - density * (pairs - density * triples)) / ornamentRowSpacing;
}

// The share of the pixel that shows each.
vec4 uppermostShares(vec4 coverage) {
    vec4 open = 1.0 - coverage;
    return coverage * vec4(1.0, open.x, open.x * open.y, open.x * open.y * open.z);
}

void sewSequins(Fragment fragment, inout Surface surface, vec2 count, float size, float metallic, float roughness,
                float tilt, float cup, float hole, float hues) {
    float radius = 0.5 * size;
    Places places = findPlaces(fragment.uv0, count);
    vec4 densities = vec4(0.0);
    READ_DENSITIES(densities, sequins_density)
    vec4 shares = uppermostShares(occupiedPlaces(places, densities) * discCoverage(places, radius));
    float sharpCoverage = dot(shares, vec4(1.0));
    float meanCoverage = meanSequinCoverage(dot(densities, vec4(0.25)), radius);
    float coverage = mix(meanCoverage, sharpCoverage, places.detail);
    // How much each sequin counts in the pixel. The rest is the mean sequin's.
    vec4 weights = shares * places.detail / max(coverage, 1e-6);
    float unresolved = max(1.0 - dot(weights, vec4(1.0)), 0.0);

    // The tilts are normally distributed. Their variance within the pixel widens the lobe.
    float tiltSpread = 0.5 * tilt;
    vec4 steepness = tiltSpread * sqrt(-log(fractionsOf(places.random, 10u, 8u)));
    vec4 bearing = 2.0 * pi * fractionsOf(places.random, 18u, 8u);
    vec4 slopesX = steepness * cos(bearing) - 0.4 * cup * places.x / radius;
    vec4 slopesY = steepness * sin(bearing) - 0.4 * cup * places.y / radius;
    vec2 slope = vec2(dot(weights, slopesX), dot(weights, slopesY));
    float square = dot(weights, slopesX * slopesX + slopesY * slopesY) +
                   unresolved * (tiltSpread * tiltSpread + 0.08 * cup * cup);
    vec4 normal = vec4(slope, 1.0, sqrt(max(square - dot(slope, slope), 0.0)));

    vec4 hue = 2.0 * pi * fractionsOf(places.random, 26u, 6u);
    vec3 rainbow = vec3(dot(weights, cos(hue)), dot(weights, cos(hue - 2.094)), dot(weights, cos(hue + 2.094)));
    vec3 color = sequins_color(atPlace(fragment, places, heaviestOf(shares))) * (1.0 - 0.5 * hues * (1.0 - rainbow));

    // The holes and the rims are finer than the sequins, and fade sooner.
    float holeRadius = 0.3 * hole * radius;
    float faceRadius = (1.0 - sequinRim) * radius;
    float meanFace = (faceRadius * faceRadius - holeRadius * holeRadius) / (radius * radius);
    vec4 faces = (discCoverage(places, faceRadius) - discCoverage(places, holeRadius) * min(holeRadius / places.pixel, 1.0)) /
                 max(discCoverage(places, radius), 1e-4);
    float fine = 1.0 - smoothstep(0.1, 0.3, places.pixel);
    float face = meanFace + fine * dot(weights, faces - meanFace);

    Surface sequin = ornamentOn(surface, color, clamp(metallic, 0.0, 1.0), roughness, normal);
#ifdef BAKING
    sequin.baseColor *= mix(0.3, 1.0, face);
#endif
    layOrnament(surface, sequin, ornamentLight(fragment, surface, sequin) * mix(0.3, 1.0, face), coverage, 0.0);
}
