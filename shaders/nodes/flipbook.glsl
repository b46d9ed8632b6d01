Uv pickSheetFrame(Fragment fragment, Uv uv, vec2 sheet, float index) {
    vec2 cells = floor(max(sheet, 1.0) + 0.5);
    // Halves keep the divisions clear of whole numbers, where rounding would pick a neighbour.
    float middle = floor(index) + 0.5;
    vec2 cell = floor(mod(vec2(middle, floor(middle / cells.x) + 0.5), cells));
    return tileUv(uv, 1.0 / cells, (cell - floor(uv.place)) / cells);
}
