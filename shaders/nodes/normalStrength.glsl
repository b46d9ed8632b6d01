vec4 scaleNormalSlopes(Fragment fragment, vec4 normal, float strength) {
    return steepenedNormal(normal, strength);
}
