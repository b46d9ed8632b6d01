// What is done with texture coordinates: transforms, and the two phases of a flow.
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

// A normal was read at `uv`, and the tangent frame follows `tangentUv`. Comparing their steps shows how the one
// lies on the other, be it turned, mirrored or another UV set.
vec4 alignNormal(vec4 normal, Uv uv, Uv tangentUv) {
    mat2 from = tangentUv.steps;
    mat2 adjugate = mat2(from[1].y, -from[0].y, -from[1].x, from[0].x) * sign(determinant(from));
    mat2 axes = transpose(uv.steps * adjugate);
    vec2 scales = inversesqrt(max(vec2(dot(axes[0], axes[0]), dot(axes[1], axes[1])), 1e-36));
    // V runs down the image, and a normal's y runs up.
    const vec2 upward = vec2(1.0, -1.0);
    return vec4(axes * (normal.xy * upward * scales) * upward, normal.zw);
}

Uv atFirstPhase(Fragment fragment, Uv uv) {
    return Uv(uv.place - uv.drift * fragment.phaseSeconds.x, uv.steps, uv.drift);
}

Uv atSecondPhase(Fragment fragment, Uv uv) {
    return Uv(uv.place - uv.drift * fragment.phaseSeconds.y, uv.steps, uv.drift);
}

// So blurred that only what both phases have in common is left.
Uv acrossPhases(Fragment fragment, Uv uv) {
    // Fitted so that noise keeps its contrast at every separation, from a fraction of its grain upward.
    const float blurPerSeparation = 2.3;
    float blur = blurPerSeparation * length(uv.drift) * abs(fragment.phaseSeconds.x - fragment.phaseSeconds.y);
    return Uv(uv.place, blur > footprintOf(uv) ? mat2(blur) : uv.steps, uv.drift);
}

// Averaging two unrelated patterns loses contrast, which shows as a pulse. Heitz and Neyret 2018, "High-Performance
// By-Example Noise using a Histogram-Preserving Blending Operator", restore it about the mean. Here it is restored
// about what the phases share, so that still water and broad shapes, which lose none, gain none.
#define BLEND_PHASES(Type)                                                       \
    Type blendPhases(Fragment fragment, Type first, Type second, Type alike) {   \
        vec2 weights = normalize(vec2(fragment.firstPhaseWeight, 1.0 - fragment.firstPhaseWeight)); \
        return alike + (first - alike) * weights.x + (second - alike) * weights.y; \
    }
BLEND_PHASES(float)
BLEND_PHASES(vec2)
BLEND_PHASES(vec3)
BLEND_PHASES(vec4)
