Any divideValues(Fragment fragment, Any a, Any b) {
    return quotientOf(a, b);
}
