float drawPolygon(Fragment fragment, Uv uv, float corners, float radius, float inset, float outline, float softness,
                  vec2 center, out float inside) {
    // Fold the plane into the wedge between one corner, on x, and the middle of a side.
    float wedge = 0.5 * radiansPerTurn / floor(max(corners, 3.0) + 0.5);
    vec2 away = uv.place - center;
    float angle = abs(mod(angleOf(vec2(-away.y, away.x)) + wedge, 2.0 * wedge) - wedge);
    vec2 corner = vec2(max(radius, 0.0), 0.0);
    vec2 fromCorner = length(away) * vec2(cos(angle), sin(angle)) - corner;
    vec2 side = corner.x * cos(wedge) * (1.0 - clamp(inset, 0.0, 1.0)) * vec2(cos(wedge), sin(wedge)) - corner;

    float toSide = distance(fromCorner, side * rampBetween(0.0, dot(side, side), dot(fromCorner, side)));
    inside = side.x * fromCorner.y > side.y * fromCorner.x ? toSide : -toSide;
    return shapeMask(uv, inside, outline, softness);
}
