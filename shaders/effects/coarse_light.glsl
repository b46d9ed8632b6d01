// The mean light in each square of pixels, so that a wide blur needs few reads.
layout(set = 1, binding = 1) uniform sampler2D light;

void main() {
    vec2 first = floor(gl_FragCoord.xy) * effect.coarseSide;
    vec4 sum = vec4(0.0);
    // Each read lies between four pixels.
    for (float y = 1.0; y < effect.coarseSide; y += 2.0) {
        for (float x = 1.0; x < effect.coarseSide; x += 2.0) {
            sum += textureLod(light, (first + vec2(x, y)) / vec2(textureSize(light, 0)), 0.0);
        }
    }
    outColor = sum * 4.0 / (effect.coarseSide * effect.coarseSide);
}
