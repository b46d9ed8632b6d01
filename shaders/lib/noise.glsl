// One corner's ramp: its value, then its slope.
vec3 cornerRamp(vec2 cell, vec2 within, vec2 corner, float period, float seed) {
    vec2 gradient = hashCell(mod(cell + corner + 0.5, period), seed) * 2.0 - 1.0;
    return vec3(dot(gradient, within - corner), gradient);
}

// Perlin 2002, "Improving Noise", with the slope in y and z.
vec3 gradientNoise(vec2 place, float period, float seed) {
    vec2 cell = floor(place);
    vec2 within = place - cell;
    vec2 ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    vec2 easeSlope = 30.0 * within * within * (within - 1.0) * (within - 1.0);
    vec3 topLeft = cornerRamp(cell, within, vec2(0.0, 0.0), period, seed);
    vec3 topRight = cornerRamp(cell, within, vec2(1.0, 0.0), period, seed);
    vec3 bottomLeft = cornerRamp(cell, within, vec2(0.0, 1.0), period, seed);
    vec3 bottomRight = cornerRamp(cell, within, vec2(1.0, 1.0), period, seed);
    vec3 top = mix(topLeft, topRight, ease.x);
    vec3 bottom = mix(bottomLeft, bottomRight, ease.x);
    vec2 rise = vec2(mix(topRight.x - topLeft.x, bottomRight.x - bottomLeft.x, ease.y), bottom.x - top.x);
    return mix(top, bottom, ease.y) + vec3(0.0, easeSlope * rise);
}
