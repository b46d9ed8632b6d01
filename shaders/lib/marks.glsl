// Long marks, such as fibres and brush strokes, one at a random place in each cell. None reaches further than one cell,
// so nine cells can touch a pixel. Needs hash and pattern.
const int cellsAroundMark = 9;

struct Mark {
    vec2 place;   // Of the pixel, in cells from the mark's middle: along the mark, and across it.
    vec2 chances; // Two random numbers.
};

// The mark of the `index`th cell around `place`. It runs at `degrees` anticlockwise, give or take `scatterDegrees`.
Mark markNear(vec2 place, int index, vec2 count, float seed, float degrees, float scatterDegrees) {
    vec2 cell = floor(place) + vec2(index % 3, index / 3) - 1.0;
    // Each of the two numbers has 24 random bits, which is enough for several.
    vec2 random = wrappedRandom(cell, count, seed, 0.0);
    vec2 more = fract(random * 64.0);
    float turn = degrees + scatterDegrees * (2.0 * fract(random.x * 8192.0) - 1.0);
    return Mark(rotationBy(-turn) * (place - cell - random), more);
}
