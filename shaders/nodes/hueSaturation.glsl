vec3 adjustHsv(Fragment fragment, vec3 color, float hue, float saturation, float value) {
    return colorOfHsv(hsvOfColor(color) * vec3(1.0, saturation, value) + vec3(hue / 360.0, 0.0, 0.0));
}
