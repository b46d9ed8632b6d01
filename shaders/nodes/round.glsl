Any roundToNearest(Fragment fragment, Any value) {
    return floor(value + 0.5);
}

Any roundDown(Fragment fragment, Any value) {
    return floor(value);
}

Any roundUp(Fragment fragment, Any value) {
    return ceil(value);
}

Any roundTowardZero(Fragment fragment, Any value) {
    return trunc(value);
}
