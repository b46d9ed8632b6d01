vec4 readNormalImage(Fragment fragment, vec4 map) {
    return map;
}
