// Turns, scales and adds tangent-space normals.

// Interpolation shortens a tangent frame's axes.
mat3 unitAxes(mat3 axes) {
    return mat3(normalize(axes[0]), normalize(axes[1]), normalize(axes[2]));
}

// The derivative of `uv` by `tangentUv`, up to a positive scale.
mat2 changeAlong(Uv uv, Uv tangentUv) {
    mat2 from = tangentUv.steps;
    return uv.steps * mat2(from[1].y, -from[0].y, -from[1].x, from[0].x) * sign(determinant(from));
}

// The rows of `change` are the ways in which the image's U and V grow.
vec4 leanAlong(vec4 normal, mat2 change) {
    mat2 axes = transpose(change);
    vec2 scales = inversesqrt(max(vec2(dot(axes[0], axes[0]), dot(axes[1], axes[1])), 1e-36));
    // V runs down the image, and a normal's y runs up.
    const vec2 upward = vec2(1.0, -1.0);
    return vec4(axes * (normal.xy * upward * scales) * upward, normal.zw);
}

// A normal was read at `uv`, and the tangent frame follows `tangentUv`. Comparing their steps shows how the one lies on
// the other. This follows it wherever a node warps it.
vec4 alignNormal(vec4 normal, Uv uv, Uv tangentUv) {
    return leanAlong(normal, changeAlong(uv, tangentUv));
}

// The same for a UV set or a texture's own transform. It only turns and mirrors, as the UV feature does, so that uneven
// tiling on either side changes nothing. A 2x2 matrix plus its cofactors is a multiple of its nearest rotation.
vec4 turnNormal(vec4 normal, Uv uv, Uv tangentUv) {
    mat2 change = changeAlong(uv, tangentUv);
    mat2 cofactors = mat2(change[1].y, -change[1].x, -change[0].y, change[0].x);
    return leanAlong(normal, change + cofactors * (determinant(change) < 0.0 ? -1.0 : 1.0));
}

// What a projection of the world is compared with, since the mesh's UVs may be stretched or missing.
Uv alongTangents(Fragment fragment) {
    mat3 axes = fragment.tangentToWorld;
    return Uv(vec2(0.0), transpose(mat2x3(axes[0], -axes[1])) * fragment.positionSteps, vec2(0.0));
}

// With its slopes times `strength`. It stays above the surface, so it has a direction even at a strength of 0.
vec4 scaledBumps(vec4 normal, float strength) {
    const float leastHeight = 1e-3;
    return vec4(normal.xy * strength, max(normal.z, leastHeight), normal.w * abs(strength));
}

// Adding slopes is what laying one height on another does: Mikkelsen 2020, "Surface Gradient-Based Bump Mapping
// Framework". The spreads of unrelated bumps add as variances.
void addBumps(inout Surface surface, vec4 normal, float strength) {
    const float leastHeight = 0.05;
    surface.normal.xy += normal.xy * strength * surface.normal.z / max(normal.z, leastHeight);
    surface.normal.w = length(vec2(surface.normal.w, normal.w * strength));
}
