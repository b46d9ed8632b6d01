float maskByColor(Fragment fragment, vec3 color, vec3 key, float tolerance, float softness) {
    float beyond = distance(color, key) - tolerance;
    return beyond <= 0.0 ? 1.0 : 1.0 - rampBetween(0.0, max(softness, 0.0), beyond);
}
