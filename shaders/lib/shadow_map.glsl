// Reads the key light's shadow map.
layout(set = 0, binding = 4) uniform sampler2DShadow shadowMap;

// In the map's texels, and its depth.
vec3 placeInShadowMap(vec3 position) {
    vec4 projected = frame.worldToShadowMap * vec4(position, 1.0);
    return projected.xyz / projected.w * vec3(textureSize(shadowMap, 0), 1.0);
}

// A box of 4x4 texels that slides smoothly, from nine bilinear comparisons. It holds exactly one repeat of a screen
// door, so that a half-transparent caster's shadow is even.
float filteredVisibility(vec3 place, vec2 slope) {
    vec2 size = vec2(textureSize(shadowMap, 0));
    vec2 start = floor(place.xy - 2.0);
    vec2 past = place.xy - 2.0 - start;
    // The box covers 1 - past of its first texel, three whole ones, and past of the fifth.
    mat3x2 weights = mat3x2(2.0 - past, vec2(2.0), past);
    mat3x2 places = mat3x2(start + 0.5 + 1.0 / weights[0], start + 3.0, start + 4.5);
    float depth = place.z - abs(slope.x) - abs(slope.y);
    float lit = 0.0;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            vec2 tap = vec2(places[column].x, places[row].y);
            float tapDepth = depth + min(dot(slope, tap - place.xy), 0.0);
            lit += weights[column].x * weights[row].y * textureLod(shadowMap, vec3(tap / size, tapDepth), 0.0);
        }
    }
    return place == clamp(place, vec3(0.0), vec3(size, 1.0)) ? lit / 16.0 : 1.0;
}
