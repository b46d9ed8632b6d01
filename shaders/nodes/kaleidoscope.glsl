Uv foldIntoWedge(Fragment fragment, Uv uv, float segments, vec2 center) {
    float wedge = 360.0 / floor(max(segments, 1.0) + 0.5);
    vec2 away = uv.place - center;
    float clockwise = degrees(angleOf(vec2(-away.y, away.x)));
    float middle = wedge * floor(clockwise / wedge + 0.5);
    float flip = clockwise < middle ? -1.0 : 1.0;
    return pivotedUv(uv, center, mat2(flip, 0.0, 0.0, 1.0) * rotationBy(middle));
}
