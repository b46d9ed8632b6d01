#define FRACTAL_STYLE(name, style)                                                                          \
    float name(Fragment fragment, Uv uv, vec2 scale, float detail, float roughness, float seed, float bump, \
               out vec4 normal) {                                                                           \
        vec2 count = usableCount(scale);                                                                    \
        vec3 sum = layeredNoise(uv, NoiseLayers(count, detail, roughness, seed, 0.0, style));               \
        normal = normalOfSlope(sum.yz * bump / max(count.x, count.y));                                      \
        return sum.x;                                                                                       \
    }
FRACTAL_STYLE(fractalClouds, cloudsStyle)
FRACTAL_STYLE(fractalBillows, billowsStyle)
FRACTAL_STYLE(fractalRidges, ridgesStyle)
FRACTAL_STYLE(fractalValue, valueStyle)
