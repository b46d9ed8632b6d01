vec3 reflectDirection(Fragment fragment, vec3 direction, vec3 normal) {
    return reflect(direction, directionOf(normal));
}
