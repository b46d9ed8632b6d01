float splitIntoHsv(Fragment fragment, vec3 color, out float saturation, out float value) {
    vec3 hsv = hsvOfColor(color);
    saturation = hsv.y;
    value = hsv.z;
    return hsv.x;
}
