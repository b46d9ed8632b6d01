vec3 rotateAboutAxis(Fragment fragment, vec3 value, vec3 axis, float angle) {
    // Rodrigues' formula.
    vec3 pole = directionOf(axis);
    vec3 sideways = cross(pole, value);
    return value + sin(radians(angle)) * sideways + (1.0 - cos(radians(angle))) * cross(pole, sideways);
}
