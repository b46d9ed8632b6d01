vec3 readCamera(Fragment fragment, out float away) {
    away = distance(frame.eye, fragment.position);
    return fragment.toEye;
}
