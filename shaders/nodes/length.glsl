float measureLength(Fragment fragment, Any value) {
    return magnitudeOf(value);
}
