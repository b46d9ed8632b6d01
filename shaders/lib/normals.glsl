// What nodes do with tangent-space normals. Needs safe_maths.

// Of length 1, and above the surface, as the normal map feature would take it.
vec3 uprightNormal(vec3 normal) {
    return normalize(scaledBumps(vec4(normal, 0.0), 1.0).xyz);
}

// From a height's rise per unit across and down. V runs down the image, and a normal's y runs up.
vec4 normalOfSlope(vec2 slope) {
    return vec4(normalize(vec3(-slope.x, slope.y, 1.0)), 0.0);
}

vec4 steepenedNormal(vec4 normal, float strength) {
    vec4 scaled = scaledBumps(normal, strength);
    return vec4(normalize(scaled.xyz), scaled.w);
}

vec3 normalInWorld(Fragment fragment, vec4 normal) {
    return directionOf(fragment.tangentToWorld * uprightNormal(normal.xyz));
}
