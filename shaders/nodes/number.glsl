float constantNumber(Fragment fragment, float value) {
    return value;
}
