Any clampValue(Fragment fragment, Any value, Any low, Any high) {
    return min(max(value, low), high);
}
