float facingMask(Fragment fragment, vec4 normal, vec3 direction, float angle, float softness) {
    float lean = degrees(acos(clamp(dot(normalInWorld(fragment, normal), directionOf(direction)), -1.0, 1.0)));
    float reach = 0.5 * max(softness, 0.0);
    return 1.0 - smoothstep(0.0, 1.0, rampBetween(angle - reach, angle + reach, lean));
}
