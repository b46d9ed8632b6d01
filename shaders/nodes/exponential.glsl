Any exponentialOf(Fragment fragment, Any value) {
    return exp(min(value, largestPowerOfTwo * log(2.0)));
}
