float layBands(Fragment fragment, Uv uv, vec2 count, float width, float shift) {
    return linesCoverage(dot(uv.place, count) + shift, width, changeInPixel(uv, count));
}
