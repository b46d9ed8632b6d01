float layHexagons(Fragment fragment, Uv uv, vec2 count, float gap, float seed, out float inside, out float random) {
    // Lengths are in widths of a hexagon. The even rows and the odd ones each make a rectangular grid.
    const vec2 spacing = vec2(1.0, 0.8660254);
    const vec2 period = vec2(1.0, 2.0);
    vec2 cells = usableCount(count);
    vec2 place = uv.place * cells;
    vec2 even = floor(place / period + 0.5) * period;
    vec2 odd = (floor(place / period) + 0.5) * period;
    vec2 center = length((place - even) * spacing) < length((place - odd) * spacing) ? even : odd;
    vec2 away = abs(place - center) * spacing;
    float toEdge = 0.5 - max(away.x, dot(away, vec2(0.5, spacing.y)));

    float pixel = cellsInPixel(uv, cells * spacing);
    float sharpness = sharpnessAt(pixel);
    float solid = 1.0 - clamp(gap, 0.0, 1.0);
    inside = mix(1.0 / 3.0, 2.0 * toEdge, sharpness);
    random = mix(0.5, wrappedRandom(floor(center), cells, seed, 0.0).x, sharpness);
    return mix(solid * solid, 1.0 - lineCoverage(toEdge, 1.0 - solid, pixel), sharpness);
}
