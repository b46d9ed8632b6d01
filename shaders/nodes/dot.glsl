float dotProductOf(Fragment fragment, vec3 a, vec3 b) {
    return dot(a, b);
}
