Any logarithmOf(Fragment fragment, Any value, float base) {
    Any isDefined = max(sign(value), 0.0) * max(sign(base), 0.0);
    return isDefined * quotientOf(log2(max(value, smallestDivisor)), Any(log2(max(base, smallestDivisor))));
}
