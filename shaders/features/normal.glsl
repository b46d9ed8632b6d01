void bendNormal(Fragment fragment, inout Surface surface, vec4 map, float strength) {
    const float leastHeight = 1e-3;
    surface.normal = vec4(map.xy * strength, max(map.z, leastHeight), map.w * abs(strength));
}
