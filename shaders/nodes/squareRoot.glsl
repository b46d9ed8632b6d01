Any squareRootOf(Fragment fragment, Any value) {
    return sqrt(max(value, 0.0));
}
