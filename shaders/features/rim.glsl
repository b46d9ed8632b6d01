float rimIrradiance(Fragment fragment, Surface surface, vec3 toLamp, float shadowing) {
    return max(dot(surface.lobes.normal, toLamp), 0.0) * mix(1.0, visibilityToward(fragment, toLamp), shadowing);
}

// Toward the right of the picture, and level. The first row of the matrix points that way in every graphics API, but
// for what it leans along the line of sight when only a piece of the picture is drawn.
vec3 levelRight() {
    mat4 rows = transpose(frame.viewProjection);
    vec3 ahead = rows[3].xyz;
    vec2 right = (rows[0].xyz - ahead * (dot(rows[0].xyz, ahead) / max(dot(ahead, ahead), 1e-30))).xz;
    return right == vec2(0.0) ? vec3(1.0, 0.0, 0.0) : normalize(vec3(right.x, 0.0, right.y));
}

void addRim(Fragment fragment, inout Surface surface, vec3 color, float intensity, float tint, float width,
            float softness, float shadowing, float angle, float elevation, float mirror, float followsCamera) {
    vec3 right = followsCamera != 0.0 ? levelRight() : vec3(1.0, 0.0, 0.0);
    vec3 front = vec3(-right.z, 0.0, right.x);
    vec2 cosines = cos(radians(vec2(angle, elevation)));
    vec2 sines = sin(radians(vec2(angle, elevation)));
    vec3 aside = right * (sines.x * cosines.y);
    vec3 rest = front * (cosines.x * cosines.y) + vec3(0.0, sines.y, 0.0);
    float arriving = rimIrradiance(fragment, surface, rest + aside, shadowing) +
                     rimIrradiance(fragment, surface, rest - aside, shadowing) * mirror;

    // Even a hard edge is a pixel wide.
    float facing = surface.lobes.normalDotView;
    float fade = max(max(width * softness, fwidth(facing)), 1e-4);
    float edge = smoothstep(0.0, 1.0, (width - facing) / fade);
    surface.radiance += max(color * intensity, 0.0) * mix(vec3(1.0), surface.baseColor, tint) *
                        (arriving * edge * surface.occlusion);
}
