float greyByLuminance(Fragment fragment, vec3 color) {
    return luminance(color);
}

float greyByAverage(Fragment fragment, vec3 color) {
    return (color.r + color.g + color.b) / 3.0;
}

float greyByBrightest(Fragment fragment, vec3 color) {
    return max(color.r, max(color.g, color.b));
}

float greyByDarkest(Fragment fragment, vec3 color) {
    return min(color.r, min(color.g, color.b));
}
