Any normalizeVector(Fragment fragment, Any value) {
    return value / max(magnitudeOf(value), smallestDivisor);
}
