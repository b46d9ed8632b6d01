// The distance to the nearest point, how much further the second is, and the nearest one's random number.
vec3 worleyValues(Uv uv, ScatteredPoints points, int metric, vec2 average) {
    NearestPoints nearest = findNearestPoints(points, uv.place * points.count, metric);
    vec3 values = vec3(nearest.distances.x, nearest.distances.y - nearest.distances.x,
                       wrappedRandom(nearest.cell, points.count, points.seed, 1.0).x);
    return mix(vec3(average, 0.5), values, sharpnessAt(cellsInPixel(uv, points.count)));
}

#define WORLEY_METRIC(name, metric, average)                                                                         \
    float name(Fragment fragment, Uv uv, vec2 scale, float jitter, float seed, out float border, out float random) { \
        vec3 values = worleyValues(uv, ScatteredPoints(usableCount(scale), jitter, seed), metric, average);          \
        border = values.y;                                                                                           \
        random = values.z;                                                                                           \
        return values.x;                                                                                             \
    }
// The averages are those of fully scattered points.
WORLEY_METRIC(worleyRound, roundMetric, vec2(0.43, 0.27))
WORLEY_METRIC(worleyDiamond, diamondMetric, vec2(0.54, 0.34))
WORLEY_METRIC(worleySquare, squareMetric, vec2(0.38, 0.24))
