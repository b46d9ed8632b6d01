Uv readUv0(Fragment fragment, vec2 tiling, vec2 offset) {
    return tileUv(fragment.uv0, tiling, offset);
}

Uv readUv1(Fragment fragment, vec2 tiling, vec2 offset) {
    return tileUv(fragment.uv1, tiling, offset);
}

Uv readUv2(Fragment fragment, vec2 tiling, vec2 offset) {
    return tileUv(fragment.uv2, tiling, offset);
}

Uv readUv3(Fragment fragment, vec2 tiling, vec2 offset) {
    return tileUv(fragment.uv3, tiling, offset);
}
