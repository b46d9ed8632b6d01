float drawCircle(Fragment fragment, Uv uv, float radius, float outline, float softness, vec2 center, out float inside) {
    inside = radius - distance(uv.place, center);
    return shapeMask(uv, inside, outline, softness);
}
