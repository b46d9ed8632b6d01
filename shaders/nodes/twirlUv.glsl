Uv twirlAroundPoint(Fragment fragment, Uv uv, float angle, float radius, vec2 center) {
    vec2 away = uv.place - center;
    float reach = max(radius, 1e-6);
    float near = max(1.0 - length(away) / reach, 0.0);
    mat2 turn = rotationBy(angle * near * near);
    vec2 angleSlope = -2.0 * radians(angle) * near / reach * away / max(length(away), 1e-6);
    vec2 perRadian = vec2(away.y, -away.x);
    mat2 shear = mat2(1.0) + mat2(perRadian * angleSlope.x, perRadian * angleSlope.y);
    return mappedUv(uv, center + turn * away, turn * shear);
}
