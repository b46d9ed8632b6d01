float singleValueNoise(Fragment fragment, Uv uv, vec2 scale, float seed) {
    return layeredNoise(uv, NoiseLayers(usableCount(scale), 1.0, 0.0, seed, 0.0, valueStyle)).x;
}
