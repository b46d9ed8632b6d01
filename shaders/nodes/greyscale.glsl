float greyByLuminance(Fragment fragment, vec3 color) {
    return luminance(color);
}

float greyByAverage(Fragment fragment, vec3 color) {
    return (color.r + color.g + color.b) / 3.0;
}

float greyByBrightest(Fragment fragment, vec3 color) {
    return largestOf(color);
}

float greyByDarkest(Fragment fragment, vec3 color) {
    return smallestOf(color);
}
