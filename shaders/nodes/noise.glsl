float fractalNoise(Fragment fragment, Uv uv, float scale, float detail, float seed, float bump, out vec4 normal) {
    scale = max(scale, 0.001);
    detail = clamp(detail, 1.0, 8.0);
    float cellsPerPixel = scale * footprintOf(uv);
    vec3 sum = vec3(0.0);
    float frequency = 1.0;
    for (float layer = 0.0; layer < detail; ++layer) {
        float weight = min(detail - layer, 1.0) * sharpnessAt(cellsPerPixel * frequency);
        vec3 ramp = gradientNoise(uv.place * scale * frequency, ceil(scale) * frequency, floor(seed) * 8.0 + layer);
        sum += weight * vec3(ramp.x / frequency, ramp.yz);
        frequency *= 2.0;
    }
    // V runs down the image, and a normal's y runs up.
    normal = vec4(normalize(vec3(-sum.y * bump, sum.z * bump, 1.0)), 0.0);
    return clamp(0.5 + 0.7 * sum.x, 0.0, 1.0);
}
