vec4 normalFromHeight(Fragment fragment, float height, float depth) {
    // Solves for the slope in UV that explains the change on screen, so that it does not depend on the zoom.
    vec2 across = dFdx(fragment.uv0.place);
    vec2 up = dFdy(fragment.uv0.place);
    vec2 scaled = dFdx(height) * vec2(up.y, -up.x) + dFdy(height) * vec2(-across.y, across.x);
    const float steepest = 1e4;
    vec2 slope = quotientOf(scaled, vec2(across.x * up.y - across.y * up.x));
    return normalOfSlope(clamp(slope * depth, -steepest, steepest));
}
