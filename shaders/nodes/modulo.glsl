Any wrapAround(Fragment fragment, Any value, Any period) {
    // Whole numbers come out exact, also where the division falls a little short of a whole multiple.
    Any rest = value - period * floor(quotientOf(value, period));
    return rest * (1.0 - step(abs(period), abs(rest)));
}

Any bounceBack(Fragment fragment, Any value, Any period) {
    return period * (1.0 - abs(2.0 * fract(0.5 * quotientOf(value, period)) - 1.0));
}
