float splitComponents(Fragment fragment, vec3 value, out float y, out float z) {
    y = value.y;
    z = value.z;
    return value.x;
}
