float weaveThreads(Fragment fragment, Uv uv, vec2 count, float width, out float mask) {
    vec2 threads = usableCount(count);
    vec2 place = uv.place * threads;
    float share = clamp(width, 0.001, 1.0);
    mask = mix(linesCoverage(place.x - 0.5, share, changeInPixel(uv, vec2(threads.x, 0.0))), 1.0,
               linesCoverage(place.y - 0.5, share, changeInPixel(uv, vec2(0.0, threads.y))));

    // x is the upright thread, and y the level one.
    vec2 across = (2.0 * fract(place) - 1.0) / share;
    vec2 over = (1.0 - 2.0 * mod(floor(place), 2.0)) * vec2(1.0, -1.0);
    vec2 lift = 0.6 + 0.4 * over * sin(radians(180.0) * mod(place.yx, 2.0));
    vec2 heights = max(1.0 - across * across, 0.0) * lift;
    float average = share * (0.8 - 0.17 * share); // A fit.
    return mix(average, max(heights.x, heights.y), sharpnessAt(1.5 * cellsInPixel(uv, threads)));
}
