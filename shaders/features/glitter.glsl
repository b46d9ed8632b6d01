// Tilted metal flakes, one to a cell of UV space, that merge into a GGX lobe as they shrink below a pixel.
// lib/flake_light.glsl lights them. Lengths are in cells.
const float widestFlakeRadius = 0.5;

const int squareFlake = 0;
const int diamondFlake = 1;
const int discFlake = 2;

struct Glitter {
    int shape;
    vec2 count;
    vec2 period; // In cells.
    float sizeVariation;
    float tintVariation;
};

// How much of the flakes a pixel can tell apart.
struct FlakeFilter {
    float edgeWidth;
    float resolved; // The share of each flake's area that is drawn as a flake. The rest goes to the smooth lobe.
    float smoothCoverage;
};

// The flakes of four cells, one in each component.
struct Flakes {
    vec4 coverage;
    vec4 steepness;
    vec4 turn;
    vec4 hue;
};

// The density and the size at one place.
vec2 readFlakeMaps(Fragment fragment) {
    return clamp(vec2(glitter_density(fragment), glitter_size(fragment)), 0.0, 1.0);
}

vec4 flakeDistances(int shape, vec4 x, vec4 y) {
    if (shape == discFlake) {
        return sqrt(x * x + y * y);
    }
    return shape == squareFlake ? max(abs(x), abs(y)) : abs(x) + abs(y);
}

// The share of the surface under flakes. The overlap is a fit, for one flake at a random place in each cell.
float meanFlakeCoverage(Glitter glitter, float density, float radiusSquared) {
    const float overlapPerSide = 0.25;
    float unitArea = glitter.shape == squareFlake ? 4.0 : glitter.shape == diamondFlake ? 2.0 : pi;
    float area = unitArea * radiusSquared * (1.0 - glitter.sizeVariation * (1.0 - glitter.sizeVariation / 3.0));
    float summed = density * area;
    return summed * (1.0 - summed * sqrt(area) * overlapPerSide);
}

// The squared radius of the sharp flake that covers as much as one whose edge falls from `inner` to `outer`.
vec4 sharpRadiiSquared(vec4 inner, vec4 outer) {
    return (inner * inner + inner * outer + outer * outer) / 3.0;
}

// An edge is a pixel wide, and must end within the widest radius. What does not fit is left to the smooth lobe.
FlakeFilter filterFlakes(Fragment fragment, Glitter glitter) {
    const vec2 fadeCellsPerPixel = vec2(0.45, 0.85);
    float cellsPerPixel = footprintOf(tileUv(fragment.uv0, glitter.count, vec2(0.0)));
    float edgeWidth = clamp(cellsPerPixel, 1e-4, widestFlakeRadius);
    vec2 maps = readFlakeMaps(fragment);
    float radius = widestFlakeRadius * maps.y;
    float room = sharpRadiiSquared(vec4(widestFlakeRadius - edgeWidth), vec4(widestFlakeRadius)).x;
    float resolved = room / max(radius * radius, room);
    resolved *= 1.0 - smoothstep(fadeCellsPerPixel.x, fadeCellsPerPixel.y, cellsPerPixel);
    float whole = meanFlakeCoverage(glitter, maps.x, radius * radius);
    float drawn = meanFlakeCoverage(glitter, maps.x, radius * radius * resolved);
    return FlakeFilter(edgeWidth, resolved, (whole - drawn) / (1.0 - drawn));
}

// `place` is the pixel's. The maps are read at each flake's centre, so that they never cut one.
Flakes findFlakes(Fragment fragment, Glitter glitter, FlakeFilter blur, vec2 place, vec4 columns, vec4 rows) {
    // The pattern repeats after whole tiles, so that it closes around a seam.
    uvec4 keys = uvec4(ivec4(mod(columns + 0.5, glitter.period.x)) + (ivec4(mod(rows + 0.5, glitter.period.y)) << 16));
    uvec4 body = hashFour(~keys);
    uvec4 finish = hashFour(body);
    vec4 x = columns + fractionsOf(body, 0u, 8u);
    vec4 y = rows + fractionsOf(body, 8u, 8u);
    mat4x2 maps;
    for (int index = 0; index < 4; ++index) {
        maps[index] = readFlakeMaps(neighbourAtUv(fragment, vec2(x[index], y[index]) / glitter.count));
    }
    vec4 present = step(fractionsOf(body, 16u, 10u), transpose(maps)[0]);
    vec4 radius = widestFlakeRadius * sqrt(blur.resolved) * transpose(maps)[1] *
                  (1.0 - glitter.sizeVariation * fractionsOf(body, 26u, 6u));

    // A flake smaller than a pixel is drawn as wide as one, and fainter to match.
    vec4 outer = clamp(radius + 0.5 * blur.edgeWidth, blur.edgeWidth, widestFlakeRadius);
    vec4 peak = min(radius * radius / sharpRadiiSquared(outer - blur.edgeWidth, outer), 1.0);
    vec4 inside = clamp((outer - flakeDistances(glitter.shape, place.x - x, place.y - y)) / blur.edgeWidth, 0.0, 1.0);
    return Flakes(present * peak * inside, fractionsOf(finish, 0u, 12u), fractionsOf(finish, 12u, 12u),
                  fractionsOf(finish, 24u, 8u));
}

// Each channel averages 1 less half of the variation, over all hues.
vec3 flakeTint(Glitter glitter, float hue) {
    return colorOfHsv(vec3(hue, glitter.tintVariation, 1.0));
}

// Lays them in order over `layer`, whose colour is premultiplied by its coverage. A turn of the loop lights each
// pixel's next flake, whichever component that is in, so pixels that run together seldom need more than two.
vec4 layFlakes(vec4 layer, Glitter glitter, FlakeLight light, Flakes flakes) {
    vec4 waiting = vec4(greaterThan(flakes.coverage, vec4(0.0)));
    do {
        vec4 waitingBefore = vec4(0.0, waiting.x, waiting.x + waiting.y, waiting.x + waiting.y + waiting.z);
        vec4 next = waiting * vec4(equal(waitingBefore, vec4(0.0)));
        vec3 radiance = flakeRadiance(light, dot(flakes.steepness, next), dot(flakes.turn, next));
        radiance *= flakeTint(glitter, dot(flakes.hue, next));
        layer = mix(layer, vec4(radiance, 1.0), dot(flakes.coverage, next));
        waiting -= next;
    } while (waiting != vec4(0.0));
    return layer;
}

// No flake reaches further than half a cell, so only the four cells around the nearest corner can touch `place`.
Flakes flakesAround(Fragment fragment, Glitter glitter, FlakeFilter blur, vec2 place) {
    vec2 corner = floor(place + 0.5);
    return findFlakes(fragment, glitter, blur, place, corner.x - vec4(1.0, 0.0, 1.0, 0.0),
                      corner.y - vec4(1.0, 1.0, 0.0, 0.0));
}

vec4 searchCells(vec4 layer, Fragment fragment, Glitter glitter, FlakeFilter blur, FlakeLight light, vec2 place) {
    return layFlakes(layer, glitter, light, flakesAround(fragment, glitter, blur, place));
}

vec4 glitterLayer(Fragment fragment, Glitter glitter, FlakeLight light) {
    FlakeFilter blur = filterFlakes(fragment, glitter);
    vec3 merged = (light.environmentLobe + light.lampLobes * vec3(1.0)) * (1.0 - 0.5 * glitter.tintVariation);
    vec4 lobe = vec4(merged, 1.0) * blur.smoothCoverage;
    if (blur.resolved == 0.0) {
        return lobe;
    }
    vec2 first = atFirstPhase(fragment, fragment.uv0).place * glitter.count;
    vec4 layer = searchCells(lobe, fragment, glitter, blur, light, first);
    // Without a flow the weight is the constant 1, and the compiler drops this.
    if (fragment.firstPhaseWeight < 1.0) {
        vec2 second = atSecondPhase(fragment, fragment.uv0).place * glitter.count;
        layer = mix(searchCells(lobe, fragment, glitter, blur, light, second), layer, fragment.firstPhaseWeight);
    }
    return layer;
}

// Flakes replace the light that the surface reflects. Its glow, and its gloss as far as that is a varnish, stay on top.
void coverWithGlitter(inout Surface surface, vec4 layer, float varnish) {
    vec3 varnished = layer.rgb * (1.0 - surface.lobes.specular.single) + glossyLight(surface, surface.lobes) * layer.a;
    surface.lobes.seeThrough *= 1.0 - layer.a;
    surface.radiance = mix(surface.radiance, surface.emission, layer.a);
    surface.radiance += mix(layer.rgb, varnished, clamp(varnish, 0.0, 1.0));
}

#ifdef BAKING

void paintFlake(inout Surface surface, vec3 color, float roughness, vec3 normal, float coverage) {
    surface.baseColor = mix(surface.baseColor, clamp(color, 0.0, 1.0), coverage);
    surface.metallic = mix(surface.metallic, 1.0, coverage);
    surface.roughness = mix(surface.roughness, roughness, coverage);
    surface.normal.xy += coverage * normal.xy * surface.normal.z / normal.z;
}

// For a texture: each flake is a tilted patch of metal, and those that are too small for it are a rough metal.
void paintFlakes(Fragment fragment, inout Surface surface, Glitter glitter, vec3 tint, float smoothness, float spread) {
    FlakeFilter blur = filterFlakes(fragment, glitter);
    float roughness = 1.0 - clamp(smoothness, 0.0, 1.0);
    paintFlake(surface, tint * (1.0 - 0.5 * glitter.tintVariation), min(length(vec2(roughness, spread)), 1.0),
               vec3(0.0, 0.0, 1.0), blur.smoothCoverage);
    Flakes flakes = flakesAround(fragment, glitter, blur, fragment.uv0.place * glitter.count);
    Surface under = surface;
    for (int index = 0; index < 4; ++index) {
        // The steepest few would mirror nothing but the surface itself.
        float steepness = min(flakes.steepness[index], 0.9);
        float angle = 2.0 * pi * flakes.turn[index];
        vec3 normal = vec3(spread * spread * sqrt(steepness) * vec2(cos(angle), sin(angle)), sqrt(1.0 - steepness));
        surface.normal = mix(surface.normal, under.normal, flakes.coverage[index]);
        paintFlake(surface, tint * flakeTint(glitter, flakes.hue[index]), roughness, normal, flakes.coverage[index]);
    }
}

#define LAY_GLITTER paintFlakes(fragment, surface, glitter, tint, smoothness, spread);
#else
#define LAY_GLITTER                                                                            \
    FlakeLight light = lightFlakes(fragment, surface, surface.lobes, tint, smoothness, spread); \
    coverWithGlitter(surface, glitterLayer(fragment, glitter, light), varnish);
#endif

#define GLITTER_STEP(name, shape)                                                                              \
    void name(Fragment fragment, inout Surface surface, vec2 count, vec2 period, float sizeVariation,          \
              vec3 tint, float tintVariation, float smoothness, float spread, float varnish) {                 \
        vec2 cells = floor(count + 0.5);                                                                       \
        Glitter glitter = Glitter(shape, cells, cells * floor(period + 0.5), sizeVariation, tintVariation);    \
        LAY_GLITTER                                                                                            \
    }
GLITTER_STEP(squareGlitter, squareFlake)
GLITTER_STEP(diamondGlitter, diamondFlake)
GLITTER_STEP(discGlitter, discFlake)
