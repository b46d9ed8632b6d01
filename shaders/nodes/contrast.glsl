Any adjustContrast(Fragment fragment, Any value, float contrast, float brightness, float pivot) {
    return max((value - pivot) * contrast + pivot + brightness, 0.0);
}
