float drawRectangle(Fragment fragment, Uv uv, vec2 size, float rounding, float outline, float softness, vec2 center,
                    out float inside) {
    vec2 reach = 0.5 * max(size, 0.0);
    float radius = clamp(rounding, 0.0, 1.0) * min(reach.x, reach.y);
    vec2 pastCore = abs(uv.place - center) - reach + radius;
    inside = radius - length(max(pastCore, 0.0)) - min(max(pastCore.x, pastCore.y), 0.0);
    return shapeMask(uv, inside, outline, softness);
}
