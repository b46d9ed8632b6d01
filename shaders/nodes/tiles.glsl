float layTiles(Fragment fragment, Uv uv, vec2 count, float stagger, float gap, float rounding, float bevel,
               out float random, out vec4 normal) {
    count = usableCount(count);
    bevel = max(bevel, 0.0);
    vec2 place = uv.place * count;
    place.x += stagger * mod(floor(place.y), 2.0);
    vec2 cell = floor(place);
    random = wrappedRandom(cell, count, 0.0, 0.0).x;

    // From here on, lengths are in units of a cell's shorter side.
    float densest = max(count.x, count.y);
    vec2 cellSize = densest / count;
    vec2 fromCenter = (place - cell - 0.5) * cellSize;
    float radius = rounding * (1.0 - gap) * 0.5;
    vec2 pastCore = abs(fromCenter) - (cellSize - gap) * 0.5 + radius;
    float furthest = max(pastCore.x, pastCore.y);
    float inside = radius - length(max(pastCore, 0.0)) - min(furthest, 0.0);
    vec2 outward = normalize(furthest > 1e-9 ? max(pastCore, 0.0) : step(pastCore.yx, pastCore)) * sign(fromCenter);

    float pixel = densest * max(footprintOf(uv), 1e-7);
    float mask = edgeCoverage(inside, pixel);
    const float steepestSine = 0.8;
    float resolved = bevel / (bevel + pixel);
    float tilt = steepestSine * resolved * mask * clamp(1.0 - inside / (bevel + pixel), 0.0, 1.0);
    normal = vec4(outward.x * tilt, -outward.y * tilt, sqrt(1.0 - tilt * tilt), 0.0);

    // Once a pixel spans whole tiles, it sees their average.
    float blurred = smoothstep(0.5, 1.5, pixel);
    vec2 tile = cellSize - gap;
    float covered = (tile.x * tile.y - (4.0 - radians(180.0)) * radius * radius) / (cellSize.x * cellSize.y);
    random = mix(random, 0.5, blurred);
    return mix(mask, covered, blurred);
}
