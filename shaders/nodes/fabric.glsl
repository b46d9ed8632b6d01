float weaveFabric(Fragment fragment, Uv uv, Draft draft, vec2 count, float width, float depth, float creases,
                  vec3 warpColor, vec3 weftColor, out vec3 color, out vec4 normal, out float occlusion, out float mask,
                  out vec2 direction) {
    Threads threads = weaveDraft(draft, uv, count, width);
    color = colorOfThreads(threads, warpColor, weftColor);
    normal = normalOfThreads(threads, depth);
    occlusion = occlusionOfThreads(threads, creases);
    mask = threads.cover.x + threads.cover.y;
    direction = grainOfThreads(threads);
    return threads.height;
}
