Any subtractValues(Fragment fragment, Any a, Any b) {
    return a - b;
}
