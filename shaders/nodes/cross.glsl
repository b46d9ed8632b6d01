vec3 crossProductOf(Fragment fragment, vec3 a, vec3 b) {
    return cross(a, b);
}
