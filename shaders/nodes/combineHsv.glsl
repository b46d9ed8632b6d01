vec3 combineFromHsv(Fragment fragment, float hue, float saturation, float value) {
    return colorOfHsv(vec3(hue, saturation, value));
}
