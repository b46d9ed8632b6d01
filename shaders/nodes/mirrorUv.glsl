Uv mirrorAboutPoint(Fragment fragment, Uv uv, float across, float down, vec2 center) {
    vec2 flip = 1.0 - 2.0 * vec2(across, down) * step(center, uv.place);
    return pivotedUv(uv, center, mat2(flip.x, 0.0, 0.0, flip.y));
}
