float fresnelRim(Fragment fragment, vec4 normal, float power) {
    float facing = abs(dot(normalInWorld(fragment, normal), fragment.toEye));
    return powerOf(1.0 - facing, max(power, 0.0));
}
