float scatterSpots(Fragment fragment, Uv uv, vec2 scale, float size, float variation, float density, float seed,
                   out float height) {
    vec2 count = usableCount(scale);
    vec2 place = uv.place * count;
    float pixel = cellsInPixel(uv, count);
    float largest = 0.5 * clamp(size, 0.0, 1.0);
    float shrink = clamp(variation, 0.0, 1.0);
    vec2 found = vec2(0.0); // The mask and the height.
    for (int index = 0; index < 9; ++index) {
        vec2 cell = floor(place) + vec2(index % 3 - 1, index / 3 - 1);
        vec2 dice = wrappedRandom(cell, count, seed, 1.0);
        float radius = dice.x < density ? largest * (1.0 - shrink * dice.y) : 0.0;
        float away = distance(place - cell, wrappedRandom(cell, count, seed, 0.0));
        float dome = 1.0 - pow(max(away, 1e-6) / max(radius, 1e-6), 2.0);
        // A spot that is narrower than the pixel fades, as it covers less of it.
        found = max(found, vec2(edgeCoverage(radius - away, pixel) * min(2.0 * radius / pixel, 1.0), dome));
    }

    float meanArea = radians(180.0) * largest * largest * (1.0 - shrink + shrink * shrink / 3.0);
    vec2 average = 1.0 - exp(-clamp(density, 0.0, 1.0) * meanArea * vec2(1.0, 0.5));
    found = mix(average, found, sharpnessAt(1.5 * pixel));
    height = found.y;
    return found.x;
}
