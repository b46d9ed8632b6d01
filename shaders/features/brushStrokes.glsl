// -1 to 1, and 0 on average: dabs of random tone, each over those of the cells before it. Lengths are in cells.
float strokeTone(Uv uv, vec2 cells, float width, float degrees, float scatter, float bristles) {
    const float halfLength = 0.85;
    const float bristlesPerCell = 9.0;
    float pixel = cellsInPixel(uv, cells);
    float halfWidth = 0.45 * width;
    float streaks = bristles * (1.0 - smoothstep(0.2, 0.5, pixel * bristlesPerCell));
    float tone = 0.0;
    for (int index = 0; index < cellsAroundMark; ++index) {
        Mark dab = markNear(uv.place * cells, index, cells, 2.0, degrees, 90.0 * scatter);
        vec2 phases = radians(360.0) * (dab.place.y * bristlesPerCell * vec2(1.0, 0.43) + dab.chances.y * vec2(1.0, 3.0));
        float bristle = 0.5 * streaks * (sin(phases.x) + sin(phases.y));
        // The bristles lift off one by one at the dab's end.
        float along = dab.place.x / (halfLength * (dab.place.x > 0.0 ? 0.85 + 0.15 * bristle : 1.0));
        float outline = halfWidth * (1.0 - along * along * along * along);
        float coverage = lineCoverage(dab.place.y, 2.0 * max(outline, 0.0), pixel);
        tone = mix(tone, clamp(2.0 * dab.chances.x - 1.0 + 0.4 * bristle, -1.0, 1.0), coverage);
    }
    return tone * (1.0 - smoothstep(0.25, 0.7, pixel));
}

// Only half shadow is broken up, evenly both ways: open and shut parts stay, and so does the mean.
void paintStrokes(Fragment fragment, inout Surface surface, float strength, float paint, vec2 count, float width,
                  float angle, float scatter, float bristles) {
    float tone = strokeTone(fragment.uv0, floor(count + 0.5), width, angle, scatter, bristles);
    surface.occlusion += min(surface.occlusion, 1.0 - surface.occlusion) * clamp(strength, 0.0, 1.0) * tone;
    surface.baseColor += min(surface.baseColor, 1.0 - surface.baseColor) * clamp(paint, 0.0, 1.0) * tone;
}
