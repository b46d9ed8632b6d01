Uv transformAboutPivot(Fragment fragment, Uv uv, vec2 tiling, float rotation, vec2 offset, vec2 pivot) {
    return transformUv(tileUv(uv, vec2(1.0), -pivot), tiling, pivot + offset, rotation);
}
