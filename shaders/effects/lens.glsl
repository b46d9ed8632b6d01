// Depth of field by a thin lens. A pixel averages its own surface and what lies behind over its own circle of
// confusion; then nearer things cover it as far as their circles reach. Every texel in reach is read, so that a
// highlight becomes an even disc: small circles from the pixels themselves, and large ones from a coarse copy.
layout(set = 1, binding = 1) uniform sampler2D distances;
layout(set = 1, binding = 2) uniform sampler2D wholeDistances;
layout(set = 1, binding = 3) uniform sampler2D light;
layout(set = 1, binding = 4) uniform sampler2D coarseDistances;
layout(set = 1, binding = 5) uniform sampler2D coarseLight;

const float coarseFromTexels = 1.5;
const float coarseAloneFromTexels = 2.0;

struct Center {
    float focus;
    float radius;
    float nearer; // What has a lower blur than this lies in front.
};

struct Gathered {
    vec4 own;
    vec4 front;  // Premultiplied by `cover`.
    float cover;
    bool metSmallCircle;
};

float focusDistance() {
    float middle = texelFetch(wholeDistances, textureSize(wholeDistances, 0) / 2, 0).r;
    return effect.focusDistance < 0.0 && middle < nowhere ? middle : abs(effect.focusDistance);
}

// The radius of the circle of confusion in pixels, negative in front of the focus.
float blurAt(float away, float focus) {
    return clamp(effect.blurScale * (1.0 / focus - 1.0 / away), -effect.largestBlur, effect.largestBlur);
}

float coarseShare(float radius) {
    return smoothstep(coarseFromTexels, coarseAloneFromTexels, radius / effect.coarseSide);
}

// Reads every `stride`th texel within `reach` pixels. A texel spans `side` pixels.
Gathered gather(sampler2D colors, sampler2D depths, float side, float stride, float reach, Center center, vec4 color) {
    float spacing = side * stride;
    vec2 place = gl_FragCoord.xy / side - 0.5;
    float limit = reach / spacing + 0.5;
    vec2 home = floor(place);
    vec2 past = (place - home) / stride;
    float ownWeight = 1e-4;
    Gathered sum = Gathered(color * ownWeight, vec4(0.0), 0.0, false);
    for (float y = ceil(past.y - limit); y < past.y + limit; ++y) {
        float chord = sqrt(max(limit * limit - (y - past.y) * (y - past.y), 0.0));
        for (float x = ceil(past.x - chord); x < past.x + chord; ++x) {
            ivec2 texel = ivec2(home + vec2(x, y) * stride);
            float span = distance(vec2(x, y), past);
            float blur = blurAt(fetchClamped(depths, texel).r, center.focus);
            bool isInFront = blur < center.nearer;
            float radius = max((isInFront ? abs(blur) : center.radius) / spacing, 0.5);
            float inside = clamp(radius - span + 0.5, 0.0, 1.0);
            float share = side > 1.0 ? coarseShare(abs(blur)) : 1.0 - coarseShare(abs(blur));
            float cover = isInFront ? share * inside / (halfTurn * (radius * radius + 1.0 / 12.0)) : 0.0;
            float own = isInFront ? 0.0 : inside;
            vec4 seen = fetchClamped(colors, texel);
            sum.own += own * seen;
            ownWeight += own;
            sum.front += cover * seen;
            sum.cover += cover;
            sum.metSmallCircle = sum.metSmallCircle || (isInFront && share < 1.0);
        }
    }
    sum.own /= ownWeight;
    return sum;
}

void main() {
    const float mostFineSide = 8.0; // Beyond it, as in a poster, some pixels are skipped.
    float focus = focusDistance();
    float blur = blurAt(texelFetch(distances, ivec2(gl_FragCoord.xy), 0).r, focus);
    Center center = Center(focus, abs(blur), blur - 0.75 - 0.2 * abs(blur));
    float nearest = blurAt(effect.nearestDistance, focus);
    float reach = max(center.radius, nearest < center.nearer ? -nearest : 0.0);
    vec4 color = texelFetch(light, ivec2(gl_FragCoord.xy), 0);

    Gathered coarse = Gathered(color, vec4(0.0), 0.0, false);
    Gathered fine = coarse;
    if (coarseShare(reach) > 0.0) {
        coarse = gather(coarseLight, coarseDistances, effect.coarseSide, 1.0, reach, center, color);
    }
    if (coarseShare(center.radius) < 1.0 || coarse.metSmallCircle) {
        fine = gather(light, distances, 1.0, max(effect.coarseSide / mostFineSide, 1.0),
                      min(reach, coarseAloneFromTexels * effect.coarseSide), center, color);
    }
    float cover = fine.cover + coarse.cover;
    outColor = mix(fine.own, coarse.own, coarseShare(center.radius)) * max(1.0 - cover, 0.0) +
               (fine.front + coarse.front) / max(cover, 1.0);
}
