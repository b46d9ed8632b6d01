float crackCells(Fragment fragment, Uv uv, vec2 scale, float width, float jitter, float seed, out float inside,
                 out float random) {
    ScatteredPoints points = ScatteredPoints(usableCount(scale), jitter, seed);
    vec2 place = uv.place * points.count;
    vec2 cell = findNearestPoints(points, place, roundMetric).cell;
    vec2 own = scatteredPoint(points, cell);

    // Each border lies halfway to another point.
    float toBorder = 1.0;
    for (int row = -cellularReach; row <= cellularReach; ++row) {
        for (int column = -cellularReach; column <= cellularReach; ++column) {
            vec2 toOther = vec2(column, row) + scatteredPoint(points, cell + vec2(column, row)) - own;
            float apart = length(toOther);
            float toHalfway = 0.5 * apart - dot(place - cell - own, toOther) / max(apart, 1e-6);
            toBorder = row == 0 && column == 0 ? toBorder : min(toBorder, toHalfway);
        }
    }

    float pixel = cellsInPixel(uv, points.count);
    float sharpness = sharpnessAt(pixel);
    float solid = 1.0 - clamp(width, 0.0, 1.0);
    inside = mix(1.0 / 3.0, 2.0 * toBorder, sharpness);
    random = mix(0.5, wrappedRandom(cell, points.count, seed, 1.0).x, sharpness);
    return mix(1.0 - solid * solid, lineCoverage(toBorder, 1.0 - solid, pixel), sharpness);
}
