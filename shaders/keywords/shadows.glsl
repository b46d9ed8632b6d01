layout(set = 0, binding = 4) uniform sampler2DShadow shadowMap;

// Four bilinear comparisons, half a texel apart from the centre, make a 3x3 tent filter.
void receiveShadow(Fragment fragment, inout Surface surface) {
    vec4 projected = frame.worldToShadowMap * vec4(fragment.position, 1.0);
    vec3 place = projected.xyz / projected.w;
    vec3 across = vec3(0.5 / vec2(textureSize(shadowMap, 0)), 0.0);
    vec3 along = vec3(across.x, -across.y, 0.0);
    float lit = texture(shadowMap, place + across) + texture(shadowMap, place - across) +
                texture(shadowMap, place + along) + texture(shadowMap, place - along);
    surface.lightVisibility *= place == clamp(place, 0.0, 1.0) ? lit / 4.0 : 1.0;
}
