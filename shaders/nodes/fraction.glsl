Any fractionAbove(Fragment fragment, Any value) {
    return fract(value);
}
