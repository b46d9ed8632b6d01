// Averages the horizons over 4x4 pixels of one surface.
layout(set = 1, binding = 1) uniform sampler2D distances;
layout(set = 1, binding = 2) uniform sampler2D horizons;

void main() {
    const float steepestSurface = 6.0; // In depth per width.
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float away = texelFetch(distances, pixel, 0).r;
    float tolerance = steepestSurface * pixelSlope() * away;
    vec2 sum = vec2(0.0);
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            ivec2 other = pixel + ivec2(x, y);
            float weight = (abs(x) == 2 ? 0.5 : 1.0) * (abs(y) == 2 ? 0.5 : 1.0);
            weight *= step(abs(fetchClamped(distances, other).r - away), tolerance * length(vec2(x, y)));
            sum += weight * vec2(fetchClamped(horizons, other).r, 1.0);
        }
    }
    outColor = vec4(pow(max(sum.x / sum.y, 1e-4), effect.occlusionStrength));
}
