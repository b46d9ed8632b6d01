float maskBySphere(Fragment fragment, Any value, Any center, float radius, float hardness) {
    float outer = max(radius, 0.0);
    float inner = outer * clamp(hardness, 0.0, 1.0);
    return 1.0 - smoothstep(0.0, 1.0, rampBetween(inner, outer, magnitudeOf(value - center)));
}
