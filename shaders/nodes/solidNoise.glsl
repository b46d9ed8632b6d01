// Perlin 2002, "Improving Noise", with slopes that are spread evenly over the sphere.
float solidNoiseLayer(vec3 place, float seed) {
    const float slicesPerSeed = 1021.0;
    vec3 cell = floor(place);
    float sum = 0.0;
    for (int index = 0; index < 8; ++index) {
        vec3 corner = cell + vec3(index & 1, (index >> 1) & 1, index >> 2);
        vec2 random = hashCell(corner.xy, corner.z + seed * slicesPerSeed);
        float angle = radians(360.0) * random.x;
        float rise = 2.0 * random.y - 1.0;
        vec3 slope = vec3(vec2(cos(angle), sin(angle)) * sqrt(1.0 - rise * rise), rise);
        vec3 near = 1.0 - abs(place - corner);
        vec3 weight = near * near * near * (near * (near * 6.0 - 15.0) + 10.0);
        sum += dot(slope, place - corner) * weight.x * weight.y * weight.z;
    }
    return sum;
}

float layerSolidNoise(Fragment fragment, vec3 scale, vec3 offset, float detail, float roughness, float seed) {
    vec3 place = fragment.position * scale;
    mat2x3 steps = matrixCompMult(fragment.positionSteps, mat2x3(scale, scale));
    float pixel = max(max(length(steps[0].xy), length(steps[1].xy)), max(length(steps[0].zy), length(steps[1].zy)));
    float layers = clamp(detail, 1.0, 8.0);
    float sum = 0.0;
    float total = 0.0;
    float frequency = 1.0;
    float strength = 1.0;
    for (float layer = 0.0; layer < layers; ++layer) {
        float weight = strength * min(layers - layer, 1.0);
        float part = solidNoiseLayer((place + offset) * frequency, floor(seed) * 8.0 + layer);
        sum += weight * sharpnessAt(pixel * frequency) * part;
        total += weight;
        frequency *= 2.0;
        strength *= clamp(roughness, 0.0, 1.0);
    }
    return clamp(0.5 + sum / total, 0.0, 1.0);
}
