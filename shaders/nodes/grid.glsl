float layGrid(Fragment fragment, Uv uv, vec2 count, float width) {
    vec2 lines = usableCount(count);
    float upright = linesCoverage(uv.place.x * lines.x, width, changeInPixel(uv, vec2(lines.x, 0.0)));
    float level = linesCoverage(uv.place.y * lines.y, width, changeInPixel(uv, vec2(0.0, lines.y)));
    return mix(upright, 1.0, level);
}
