// How the push changes from pixel to pixel is unknown, so the steps stay as they are.
Uv warpByField(Fragment fragment, Uv uv, vec2 push, vec2 strength) {
    return tileUv(uv, vec2(1.0), (push - 0.5) * strength);
}
