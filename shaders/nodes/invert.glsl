Any invertValue(Fragment fragment, Any value) {
    return 1.0 - value;
}
