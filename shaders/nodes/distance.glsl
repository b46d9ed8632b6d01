float measureDistance(Fragment fragment, Any a, Any b) {
    return magnitudeOf(a - b);
}
