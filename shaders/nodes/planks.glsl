float layPlanks(Fragment fragment, Uv uv, vec2 count, float gap, float stagger, float seed, out float inside,
                out float random) {
    vec2 planks = usableCount(count);
    vec2 place = uv.place * planks;
    place.x += stagger * wrappedRandom(vec2(0.0, floor(place.y)), planks, seed, 1.0).x;

    // A plank's sides, in units of the shorter one.
    vec2 size = max(planks.x, planks.y) / planks;
    vec2 toEdge = (1.0 - abs(2.0 * fract(place) - 1.0)) * size;
    float sharpness = sharpnessAt(cellsInPixel(uv, planks));
    inside = mix(0.5 - 1.0 / (6.0 * size.x * size.y), min(toEdge.x, toEdge.y), sharpness);
    random = mix(0.5, wrappedRandom(floor(place), planks, seed, 0.0).x, sharpness);
    return (1.0 - linesCoverage(place.x, gap / size.x, changeInPixel(uv, vec2(planks.x, 0.0)))) *
           (1.0 - linesCoverage(place.y, gap / size.y, changeInPixel(uv, vec2(0.0, planks.y))));
}
