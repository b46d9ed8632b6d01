Any blendProjections(Fragment fragment, Any alongX, Any alongY, Any alongZ, float sharpness) {
    vec3 weights = projectionWeights(fragment, sharpness);
    return alongX * weights.x + alongY * weights.y + alongZ * weights.z;
}
