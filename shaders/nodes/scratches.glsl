float scatterScratches(Fragment fragment, Uv uv, vec2 scale, float reach, float width, float angle, float spread,
                       float layers, float seed) {
    vec2 count = usableCount(scale);
    vec2 place = uv.place * count;
    float pixel = cellsInPixel(uv, count);
    // These bounds keep a scratch, however blurred, within the cells next to its own.
    float longest = 0.9 * clamp(reach, 0.001, 1.0);
    float widest = clamp(width, 0.0, 0.2);
    float sharpness = sharpnessAt(2.5 * pixel);

    float sets = floor(clamp(layers, 1.0, 4.0) + 0.5);
    float untouched = 1.0;
    for (float layer = 0.0; layer < sets; ++layer) {
        for (int index = 0; index < 9; ++index) {
            vec2 cell = floor(place) + vec2(index % 3 - 1, index / 3 - 1);
            vec2 dice = wrappedRandom(cell, count, seed, 2.0 * layer + 1.0);
            vec2 away = place - cell - wrappedRandom(cell, count, seed, 2.0 * layer);
            away = away * rotationBy(angle + 180.0 * spread * (dice.x - 0.5));
            float along = away.x / (longest * (0.5 + 0.5 * dice.y));
            untouched *= 1.0 - lineCoverage(away.y, widest * max(1.0 - along * along, 0.0), pixel);
        }
    }
    return 1.0 - mix(exp(-sets * widest * longest), untouched, sharpness);
}
