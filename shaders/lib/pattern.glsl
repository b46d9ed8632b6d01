// What repeating patterns share: cells that wrap around, and filtering by the size of the pixel. Needs hash.

vec2 usableCount(vec2 count) {
    return max(count, 0.001);
}

// Two random numbers for a cell, which come again after `count` cells. Each `stream` below 32 gives two more.
vec2 wrappedRandom(vec2 cell, vec2 count, float seed, float stream) {
    return hashCell(mod(cell + 0.5, ceil(count)), floor(seed) * 32.0 + stream);
}

// The longer side of the pixel, in cells.
float cellsInPixel(Uv uv, vec2 count) {
    return max(footprintOf(tileUv(uv, count, vec2(0.0))), 1e-7);
}

// How much dot(uv.place, rate) changes within the pixel. Any less would be lost to rounding in a box filter.
float changeInPixel(Uv uv, vec2 rate) {
    return max(length(rate * uv.steps), 1e-4);
}

// 1 while pixels can show the cells, and 0 once they see only the average. It falls at about the rate of a mip chain.
float sharpnessAt(float pixel) {
    return 1.0 - smoothstep(0.5, 1.4, pixel);
}

// The share of the pixel that lies within an edge, when its centre is `inside` by so much.
float edgeCoverage(float inside, float pixel) {
    return clamp(inside / pixel + 0.5, 0.0, 1.0);
}

// The same for one line, whose middle is `away` from the pixel's.
float lineCoverage(float away, float width, float pixel) {
    return edgeCoverage(away + 0.5 * width, pixel) - edgeCoverage(away - 0.5 * width, pixel);
}

// The same for lines around every whole number, however many the pixel spans: the difference of their integral.
float linesCoverage(float place, float width, float pixel) {
    float share = clamp(width, 0.0, 1.0);
    vec2 ends = fract(place + 0.5 * share) + vec2(-0.5, 0.5) * pixel;
    vec2 integral = floor(ends) * share + min(fract(ends), share);
    return clamp((integral.y - integral.x) / pixel, 0.0, 1.0);
}
