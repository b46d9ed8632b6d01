// The generator has turned each normal from its projection's axes to those of the tangent frame.
vec4 blendProjectedNormals(Fragment fragment, vec4 alongX, vec4 alongY, vec4 alongZ, float sharpness) {
    vec3 weights = projectionWeights(fragment, sharpness);
    vec4 sum = alongX * weights.x + alongY * weights.y + alongZ * weights.z;
    return vec4(sum.xyz / max(length(sum.xyz), 1e-6), sum.w);
}
