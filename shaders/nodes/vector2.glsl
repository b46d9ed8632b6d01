vec2 constantVector2(Fragment fragment, vec2 value) {
    return value;
}
