// Noises between the corners of a grid that wraps at its own count on each axis. Needs hash and pattern.
// Each result is a value, then its slope across and down.
const int cloudsStyle = 0;
const int billowsStyle = 1;
const int ridgesStyle = 2;
const int valueStyle = 3;
const float mostNoiseLayers = 8.0;

// What a corner's two random numbers make of the place that is `away` from it: a level, or a ramp through zero.
vec3 latticeCorner(vec2 random, vec2 away, int style) {
    if (style == valueStyle) {
        return vec3(random.x * 2.0 - 1.0, 0.0, 0.0);
    }
    float angle = radians(360.0) * random.x;
    vec2 slope = sqrt(2.0) * vec2(cos(angle), sin(angle));
    return vec3(dot(slope, away), slope);
}

// From -1 to 1. The quintic is that of Perlin 2002, "Improving Noise".
vec3 latticeNoise(vec2 place, vec2 count, float seed, float stream, int style) {
    vec2 cell = floor(place);
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 4; ++index) {
        vec2 corner = vec2(index & 1, index >> 1);
        vec2 away = place - cell - corner;
        vec2 near = 1.0 - abs(away);
        vec2 weight = near * near * near * (near * (near * 6.0 - 15.0) + 10.0);
        vec2 weightSlope = 30.0 * near * near * away * away * (2.0 * corner - 1.0);
        vec3 part = latticeCorner(wrappedRandom(cell + corner, count, seed, stream), away, style);
        sum += part * weight.x * weight.y + vec3(0.0, part.x * weightSlope * weight.yx);
    }
    return sum;
}

struct NoiseLayers {
    vec2 count;      // Of the first layer's cells in one UV square.
    float detail;    // How many layers.
    float roughness; // The strength of each against the last.
    float seed;
    float firstStream;
    int style;
};

// From 0 to 1, with the slope per unit of UV. A layer that is too fine for the pixel gives its average.
vec3 layeredNoise(Uv uv, NoiseLayers layers) {
    const float meanBillow = 0.29;
    const vec2 shiftPerLayer = vec2(0.375, 0.6875); // Or else all layers are zero at the same corners, which shows.
    bool folds = layers.style == billowsStyle || layers.style == ridgesStyle;
    float detail = clamp(layers.detail, 1.0, mostNoiseLayers);
    float pixel = cellsInPixel(uv, layers.count);
    vec3 sum = vec3(0.0);
    float total = 0.0;
    float frequency = 1.0;
    float strength = 1.0;
    for (float layer = 0.0; layer < detail; ++layer) {
        vec3 part = latticeNoise(uv.place * layers.count * frequency + layer * shiftPerLayer,
                                 ceil(layers.count) * frequency, layers.seed, layers.firstStream + layer, layers.style);
        part = folds ? part * sign(part.x) - vec3(meanBillow, 0.0, 0.0) : 0.5 * part;
        float weight = strength * min(detail - layer, 1.0);
        sum += weight * sharpnessAt(pixel * frequency) * vec3(part.x, part.yz * layers.count * frequency);
        total += weight;
        frequency *= 2.0;
        strength *= clamp(layers.roughness, 0.0, 1.0);
    }
    vec3 result = sum / total + vec3(folds ? meanBillow : 0.5, 0.0, 0.0);
    return layers.style == ridgesStyle ? vec3(1.0, 0.0, 0.0) - result : result;
}
