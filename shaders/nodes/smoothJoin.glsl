Any filletBetween(Any a, Any b, float softness) {
    Any overlap = max(softness - abs(a - b), 0.0);
    return 0.25 * overlap * quotientOf(overlap, Any(softness));
}

Any smoothMaximum(Fragment fragment, Any a, Any b, float softness) {
    return max(a, b) + filletBetween(a, b, softness);
}

Any smoothMinimum(Fragment fragment, Any a, Any b, float softness) {
    return min(a, b) - filletBetween(a, b, softness);
}
