float layChecker(Fragment fragment, Uv uv, vec2 count) {
    vec2 pairs = 0.5 * usableCount(count);
    vec2 place = uv.place * pairs + 0.25;
    float oddColumn = linesCoverage(place.x, 0.5, changeInPixel(uv, vec2(pairs.x, 0.0)));
    float oddRow = linesCoverage(place.y, 0.5, changeInPixel(uv, vec2(0.0, pairs.y)));
    return mix(oddColumn, 1.0 - oddColumn, oddRow);
}
