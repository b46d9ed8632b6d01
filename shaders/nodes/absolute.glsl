Any absoluteValue(Fragment fragment, Any value, out Any signs) {
    signs = sign(value);
    return abs(value);
}
