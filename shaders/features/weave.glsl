// -1 to 1: thick and thin stretches of yarn, for threads that run down `uv`.
float slubsAlong(Uv uv, vec2 count, float stream) {
    NoiseLayers layers = NoiseLayers(ceil(count / vec2(4.0, 40.0)), 3.0, 1.0, 0.0, stream, valueStyle);
    return clamp(4.0 * layeredNoise(uv, layers).x - 2.0, -1.0, 1.0);
}

void layWeave(Fragment fragment, inout Surface surface, Draft draft, vec2 count, vec3 warp, vec3 weft, float width,
              float depth, float creases, float twist, float slubs, float region) {
    Uv uv = fragment.uv0;
    Uv turned = Uv(uv.place.yx, mat2(uv.steps[0].yx, uv.steps[1].yx), uv.drift.yx);
    Threads threads = weaveDraft(draft, uv, count, width);
    vec2 uneven = 1.0 + slubs * vec2(slubsAlong(uv, count, 0.0), slubsAlong(turned, count.yx, 3.0));
    vec3 tint = colorOfThreads(threads, warp * uneven.x, weft * uneven.y) * (1.0 + 0.25 * twist * threads.ply);
    threads.slope += 0.6 * twist * threads.ply;

    float share = clamp(region, 0.0, 1.0);
    surface.baseColor = clamp(surface.baseColor * mix(vec3(1.0), tint, share), 0.0, 1.0);
    addBumps(surface, normalOfThreads(threads, depth * share), 1.0);
    surface.occlusion *= occlusionOfThreads(threads, creases * share);
    surface.grain = mix(surface.grain, grainOfThreads(threads), share);
}
