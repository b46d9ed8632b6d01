// The nearest of points scattered one to a cell: Worley 1996, "A Cellular Texture Basis Function".
// Needs hash and pattern.
const int roundMetric = 0;
const int diamondMetric = 1;
const int squareMetric = 2;
const int cellularReach = 2; // With only the eight neighbours, the second nearest point is at times missed.

struct ScatteredPoints {
    vec2 count;
    float jitter;
    float seed;
};

struct NearestPoints {
    vec2 distances; // To the nearest, and to the second nearest.
    vec2 cell;      // Of the nearest.
};

// From the cell's own corner.
vec2 scatteredPoint(ScatteredPoints points, vec2 cell) {
    return 0.5 + clamp(points.jitter, 0.0, 1.0) * (wrappedRandom(cell, points.count, points.seed, 0.0) - 0.5);
}

float metricLength(vec2 away, int metric) {
    vec2 size = abs(away);
    return metric == roundMetric ? length(size) : metric == diamondMetric ? size.x + size.y : max(size.x, size.y);
}

NearestPoints findNearestPoints(ScatteredPoints points, vec2 place, int metric) {
    vec2 home = floor(place);
    NearestPoints nearest = NearestPoints(vec2(8.0), home);
    for (int row = -cellularReach; row <= cellularReach; ++row) {
        for (int column = -cellularReach; column <= cellularReach; ++column) {
            vec2 toCorner = vec2(column, row) - (place - home);
            if (metricLength(max(abs(toCorner + 0.5) - 0.5, 0.0), metric) < nearest.distances.y) {
                vec2 cell = home + vec2(column, row);
                float away = metricLength(toCorner + scatteredPoint(points, cell), metric);
                nearest.cell = away < nearest.distances.x ? cell : nearest.cell;
                nearest.distances = min(nearest.distances, vec2(away, max(away, nearest.distances.x)));
            }
        }
    }
    return nearest;
}
