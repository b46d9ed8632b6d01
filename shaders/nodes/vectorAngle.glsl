float measureAngle(Fragment fragment, vec2 value, out float angle) {
    angle = angleOf(value);
    return degrees(angle);
}
