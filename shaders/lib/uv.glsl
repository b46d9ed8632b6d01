// Transforms of texture coordinates.
mat2 rotationBy(float degrees) {
    float angle = radians(degrees);
    return mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
}

Uv tileUv(Uv uv, vec2 tiling, vec2 offset) {
    return Uv(uv.place * tiling + offset, mat2(uv.steps[0] * tiling, uv.steps[1] * tiling), uv.drift * tiling);
}

// As in KHR_texture_transform.
Uv transformUv(Uv uv, vec2 tiling, vec2 offset, float degrees) {
    mat2 linear = rotationBy(degrees) * mat2(tiling.x, 0.0, 0.0, tiling.y);
    return Uv(linear * uv.place + offset, linear * uv.steps, linear * uv.drift);
}

// Two numbers from a wire, as coordinates that flow like `like`.
Uv measureUv(vec2 place, Uv like) {
    return Uv(place, measureUv(place).steps, like.drift);
}

// The same inside a loop, where nothing can be measured.
Uv besideUv(vec2 place, Uv like) {
    return Uv(place, like.steps, like.drift);
}

// The longer side of the pixel, in UV.
float footprintOf(Uv uv) {
    return sqrt(max(dot(uv.steps[0], uv.steps[0]), dot(uv.steps[1], uv.steps[1])));
}
