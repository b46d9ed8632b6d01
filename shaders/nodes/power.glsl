Any raiseToPower(Fragment fragment, Any value, Any exponent) {
    Any isWhole = 1.0 - sign(fract(exponent));
    Any ofNegative = isWhole * (1.0 - 2.0 * mod(exponent, 2.0));
    return powerOf(abs(value), exponent) * mix(ofNegative, Any(1.0), step(0.0, value));
}
