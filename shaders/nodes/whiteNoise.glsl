float speckleCells(Fragment fragment, Uv uv, vec2 scale, float seed, out vec3 color) {
    vec2 count = usableCount(scale);
    vec2 cell = floor(uv.place * count);
    vec4 random = vec4(wrappedRandom(cell, count, seed, 0.0), wrappedRandom(cell, count, seed, 1.0));
    random = mix(vec4(0.5), random, sharpnessAt(cellsInPixel(uv, count)));
    color = random.yzw;
    return random.x;
}
