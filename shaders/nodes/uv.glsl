vec2 readUv0(Fragment fragment, vec2 tiling, vec2 offset) {
    return fragment.uv0 * tiling + offset;
}

vec2 readUv1(Fragment fragment, vec2 tiling, vec2 offset) {
    return fragment.uv1 * tiling + offset;
}

vec2 readUv2(Fragment fragment, vec2 tiling, vec2 offset) {
    return fragment.uv2 * tiling + offset;
}

vec2 readUv3(Fragment fragment, vec2 tiling, vec2 offset) {
    return fragment.uv3 * tiling + offset;
}
