Any maximumOf(Fragment fragment, Any a, Any b) {
    return max(a, b);
}
