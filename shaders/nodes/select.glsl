Any selectValue(Fragment fragment, Any off, Any on, float condition) {
    return condition < 0.5 ? off : on;
}
