Any mixValues(Fragment fragment, Any a, Any b, float amount) {
    return mix(a, b, amount);
}
