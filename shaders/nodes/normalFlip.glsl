vec4 flipNormalAxes(Fragment fragment, vec4 normal, float red, float green) {
    return vec4(normal.xy * (1.0 - 2.0 * vec2(red, green)), normal.zw);
}
