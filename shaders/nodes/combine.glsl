vec3 combineComponents(Fragment fragment, float x, float y, float z, out vec2 pair, out vec3 color) {
    pair = vec2(x, y);
    color = vec3(x, y, z);
    return color;
}
