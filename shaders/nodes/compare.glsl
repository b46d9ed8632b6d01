Any isGreater(Fragment fragment, Any a, Any b) {
    return 1.0 - step(a, b);
}

Any isLess(Fragment fragment, Any a, Any b) {
    return 1.0 - step(b, a);
}

Any isEqual(Fragment fragment, Any a, Any b, float tolerance) {
    return step(abs(a - b), Any(tolerance));
}
