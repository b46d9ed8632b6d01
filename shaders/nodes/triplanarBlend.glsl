Any blendThreePlanes(Fragment fragment, Any x, Any y, Any z, vec3 weights) {
    vec3 shares = max(weights, 0.0);
    shares = quotientOf(shares, vec3(shares.x + shares.y + shares.z));
    return x * shares.x + y * shares.y + z * shares.z;
}
