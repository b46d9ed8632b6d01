vec3 constantColor(Fragment fragment, vec3 color) {
    return color;
}
