vec3 turnNormalToWorld(Fragment fragment, vec4 normal) {
    return normalInWorld(fragment, normal);
}
