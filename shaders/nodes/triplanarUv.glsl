Uv projectAlongAxes(Fragment fragment, float scale, float sharpness, out Uv y, out Uv z, out vec3 weights) {
    y = projectAlongY(fragment, scale);
    z = projectAlongZ(fragment, scale);
    weights = projectionWeights(fragment, sharpness);
    return projectAlongX(fragment, scale);
}
