// The threads that a draft weaves. Lengths are in crossings. In each pair, x is the warp's and y the weft's.
// Needs hash, pattern and draft.
//
// Half of a thread's height is its round back, and half is how far the draft lifts it. With distance the single
// threads fade first, then the draft's pattern, and each to its exact mean.
struct Threads {
    vec2 cover;    // The share of the pixel that shows each. The rest is gap.
    float height;  // 0 to 1.
    vec2 slope;    // Of the height, across and down.
    float scatter; // The variance of the slopes that are too fine for the pixel.
    float ply;     // -1 to 1: the strands that are twisted into a thread.
};

// The share of a pixel, `offset` from the middle of a crossing, that lies on that thread and on its two neighbours.
vec3 threadsInPixel(float offset, float pixel, float width) {
    vec3 away = vec3(-1.0, 0.0, 1.0) - offset;
    return max(min(away + 0.5 * width, 0.5 * pixel) - max(away - 0.5 * width, -0.5 * pixel), 0.0) / pixel;
}

// A box filter over three by three crossings. It widens to two of them, which evens a plain weave out.
vec2 coverOfThreads(Draft draft, mat3 up, vec2 offset, vec2 pixel, float width, float detail) {
    vec2 box = min(pixel * (2.0 - detail), 2.0);
    vec3 warps = mix(width * threadsInPixel(offset.x, box.x, 1.0), threadsInPixel(offset.x, box.x, width), detail);
    vec3 wefts = mix(width * threadsInPixel(offset.y, box.y, 1.0), threadsInPixel(offset.y, box.y, width), detail);
    vec2 whole = vec2(dot(warps, vec3(1.0)), dot(wefts, vec3(1.0)));
    float warpOverWeft = mix(dot(warps, up * wefts), width * width * draft.warpShare,
                             smoothstep(1.0, 2.0, max(pixel.x, pixel.y)));
    return vec2(whole.x * (1.0 - whole.y) + warpOverWeft, whole.y - warpOverWeft);
}

// Over what shows of each thread. `dip` is the integral of the lift's curve as far as the crossing thread's edge.
vec2 meanThreadHeights(Draft draft, float width) {
    const float meanBack = 2.0 / 3.0;
    vec2 onTop = vec2(draft.warpShare, 1.0 - draft.warpShare);
    float dip = width * width * width * (4.0 - width) / 32.0;
    return 0.5 * (meanBack + (onTop - draft.turns * dip) / max(1.0 - width * onTop.yx, 1e-4));
}

Threads weaveDraft(Draft draft, Uv uv, vec2 count, float threadWidth) {
    vec2 threads = usableCount(count);
    float width = clamp(threadWidth, 0.05, 1.0);
    vec2 crossing = floor(uv.place * threads);
    vec2 offset = fract(uv.place * threads) - 0.5;
    vec2 pixel = vec2(changeInPixel(uv, vec2(threads.x, 0.0)), changeInPixel(uv, vec2(0.0, threads.y)));
    float detail = 1.0 - smoothstep(0.25, 0.6, max(pixel.x, pixel.y));
    vec3 columns = crossing.x + vec3(-1.0, 0.0, 1.0);
    mat3 up = mat3(warpsUp(draft, columns, crossing.y - 1.0), warpsUp(draft, columns, crossing.y),
                   warpsUp(draft, columns, crossing.y + 1.0));
    vec2 cover = coverOfThreads(draft, up, offset, pixel, width, detail);

    vec2 across = clamp(2.0 * offset / width, -1.0, 1.0);
    vec2 along = abs(offset.yx);
    vec2 here = vec2(up[1].y, 1.0 - up[1].y);
    vec2 rise = vec2(offset.y < 0.0 ? up[0].y : up[2].y, 1.0 - (offset.x < 0.0 ? up[1].x : up[1].z)) - here;
    vec2 heights = 0.5 * (1.0 - across * across + here + rise * smoothstep(0.0, 1.0, along));
    vec2 slope = (-2.0 / width) * across * cover + (3.0 * rise * offset.yx * (1.0 - along) * cover).yx;
    float variance = 4.0 / (3.0 * width * width) * (cover.x + cover.y) + 0.15 * (draft.turns.x + draft.turns.y);

    vec2 strands = sin(radians(360.0) * (2.0 * offset.yx + 3.0 * offset));
    float strandDetail = 1.0 - smoothstep(0.06, 0.15, max(pixel.x, pixel.y));
    return Threads(cover, dot(cover, mix(meanThreadHeights(draft, width), heights, detail)), slope * detail,
                   variance * (1.0 - detail * detail), dot(cover, strands) * strandDetail);
}

// `depth` is the fabric's, in crossings.
vec4 normalOfThreads(Threads threads, float depth) {
    return vec4(normalize(vec3(vec2(-depth, depth) * threads.slope, 1.0)), min(abs(depth) * sqrt(threads.scatter), 1.0));
}

// A highlight stretches across the threads that show most, and the less the more evenly warp and weft mix.
vec2 grainOfThreads(Threads threads) {
    return max(threads.cover - threads.cover.yx, 0.0);
}

// A gap shows more of both, further down.
vec3 colorOfThreads(Threads threads, vec3 warp, vec3 weft) {
    return mix(weft, warp, 0.5 + 0.5 * (threads.cover.x - threads.cover.y));
}

float occlusionOfThreads(Threads threads, float creases) {
    return mix(1.0, threads.height, clamp(creases, 0.0, 1.0));
}
