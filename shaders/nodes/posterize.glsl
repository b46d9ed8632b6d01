Any posterizeValue(Fragment fragment, Any value, float levels) {
    float last = floor(max(levels, 2.0) + 0.5) - 1.0;
    return clamp(floor(value * (last + 1.0)), 0.0, last) / last;
}
