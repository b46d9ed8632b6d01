Uv repeatInCells(Fragment fragment, Uv uv, vec2 count, float stagger, float turn, float shrink, float seed,
                 out float random) {
    vec2 cells = usableCount(count);
    Uv local = tileUv(uv, cells, vec2(stagger * mod(floor(uv.place.y * cells.y), 2.0), 0.0));
    vec2 cell = floor(local.place);
    local.place -= cell;
    random = mix(0.5, wrappedRandom(cell, cells, seed, 0.0).x, sharpnessAt(cellsInPixel(uv, cells)));
    vec2 dice = wrappedRandom(cell, cells, seed, 1.0);
    float size = 1.0 - clamp(shrink, 0.0, 0.99) * dice.y;
    return pivotedUv(local, vec2(0.5), rotationBy(turn * (2.0 * dice.x - 1.0)) / size);
}
