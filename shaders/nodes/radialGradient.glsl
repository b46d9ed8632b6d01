float fadeFromPoint(Fragment fragment, Uv uv, float radius, vec2 center, out float sweep) {
    vec2 away = uv.place - center;
    sweep = fract(angleOf(vec2(-away.y, away.x)) / radiansPerTurn);
    return 1.0 - rampBetween(0.0, max(radius, 0.0), length(away));
}
