Uv warpByNoise(Fragment fragment, Uv uv, vec2 scale, float strength, float detail, float seed) {
    NoiseLayers layers = NoiseLayers(usableCount(scale), detail, 0.5, seed, mostNoiseLayers, cloudsStyle);
    vec3 across = layeredNoise(uv, layers);
    layers.firstStream += mostNoiseLayers;
    vec3 down = layeredNoise(uv, layers);
    vec2 place = uv.place + strength * (vec2(across.x, down.x) - 0.5);
    return mappedUv(uv, place, mat2(1.0) + strength * transpose(mat2(across.yz, down.yz)));
}
