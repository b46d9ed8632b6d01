vec3 readWorldPosition(Fragment fragment, out float height) {
    height = fragment.position.y;
    return fragment.position;
}
