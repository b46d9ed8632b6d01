vec3 constantVector3(Fragment fragment, vec3 value) {
    return value;
}
