float readBackFace(Fragment fragment) {
    return gl_FrontFacing ? 0.0 : 1.0;
}
