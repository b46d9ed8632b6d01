Any minimumOf(Fragment fragment, Any a, Any b) {
    return min(a, b);
}
