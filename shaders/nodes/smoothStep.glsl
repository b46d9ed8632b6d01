Any easeBetween(Fragment fragment, Any value, Any low, Any high) {
    return smoothstep(0.0, 1.0, rampBetween(low, high, value));
}
