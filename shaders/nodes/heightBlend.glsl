Any blendByHeight(Fragment fragment, Any a, Any b, float heightA, float heightB, float amount, float softness,
                  out float mask) {
    float reach = max(softness, 0.0);
    mask = rampBetween(-reach, reach, heightB - heightA + (2.0 * amount - 1.0) * (1.0 + reach));
    return mix(a, b, mask);
}
