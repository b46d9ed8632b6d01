// The nearest distance in each square of pixels.
layout(set = 1, binding = 1) uniform sampler2D distances;

void main() {
    int side = int(effect.coarseSide);
    float nearest = nowhere;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            nearest = min(nearest, fetchClamped(distances, ivec2(gl_FragCoord.xy) * side + ivec2(x, y)).r);
        }
    }
    outColor = vec4(nearest);
}
