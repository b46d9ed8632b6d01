// The methods are compared in Barre-Brisebois and Hill 2012, "Blending in Detail". Spreads add as variances.
vec4 joinedNormal(vec3 direction, vec4 base, vec4 detail) {
    return vec4(directionOf(direction), length(vec2(base.w, detail.w)));
}

vec4 reorientNormals(Fragment fragment, vec4 base, vec4 detail, float amount) {
    vec4 fine = steepenedNormal(detail, amount);
    vec3 halfway = uprightNormal(base.xyz) + vec3(0.0, 0.0, 1.0);
    vec3 mirrored = fine.xyz * vec3(-1.0, -1.0, 1.0);
    return joinedNormal(halfway * dot(halfway, mirrored) / halfway.z - mirrored, base, fine);
}

vec4 whiteoutNormals(Fragment fragment, vec4 base, vec4 detail, float amount) {
    vec4 fine = steepenedNormal(detail, amount);
    vec3 broad = uprightNormal(base.xyz);
    return joinedNormal(vec3(broad.xy + fine.xy, broad.z * fine.z), base, fine);
}

vec4 addNormalSlopes(Fragment fragment, vec4 base, vec4 detail, float amount) {
    vec4 fine = steepenedNormal(detail, amount);
    vec3 broad = uprightNormal(base.xyz);
    return joinedNormal(vec3(broad.xy * fine.z + fine.xy * broad.z, broad.z * fine.z), base, fine);
}
