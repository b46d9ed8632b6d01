Uv wrapAroundPoint(Fragment fragment, Uv uv, vec2 tiling, vec2 center) {
    vec2 away = uv.place - center;
    float radius = max(length(away), 1e-6);
    vec2 outward = away / radius;
    vec2 clockwise = vec2(-outward.y, outward.x);
    vec2 place = vec2(fract(angleOf(clockwise) / radiansPerTurn), 2.0 * radius);
    mat2 jacobian = transpose(mat2(clockwise / (radiansPerTurn * radius), 2.0 * outward));
    return tileUv(mappedUv(uv, place, jacobian), tiling, vec2(0.0));
}
