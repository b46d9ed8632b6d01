Any sineOf(Fragment fragment, Any value) {
    return sin(value);
}

Any cosineOf(Fragment fragment, Any value) {
    return cos(value);
}

Any tangentOf(Fragment fragment, Any value) {
    return quotientOf(sin(value), cos(value));
}

Any arcsineOf(Fragment fragment, Any value) {
    return asin(clamp(value, -1.0, 1.0));
}

Any arccosineOf(Fragment fragment, Any value) {
    return acos(clamp(value, -1.0, 1.0));
}

Any arctangentOf(Fragment fragment, Any value) {
    return atan(value);
}
