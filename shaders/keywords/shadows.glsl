layout(set = 0, binding = 4) uniform sampler2DShadow shadowMap;

// In the map's texels, and its depth.
vec3 placeInShadowMap(vec3 position) {
    vec4 projected = frame.worldToShadowMap * vec4(position, 1.0);
    return projected.xyz / projected.w * vec3(textureSize(shadowMap, 0), 1.0);
}

// How the depth of the pixel's triangle changes from texel to texel. Without a limit, one that the light sees edge on
// would be lit through anything.
// Isidoro 2006, "Shadow Mapping: GPU-based Tips and Techniques".
vec2 receiverSlope(float steepest) {
    vec3 place = placeInShadowMap(worldPosition);
    vec3 normal = cross(dFdx(place), dFdy(place));
    return -normal.xy * sign(normal.z) / max(max(abs(normal.z), length(normal.xy) / steepest), 1e-30);
}

// A box of 4x4 texels that slides smoothly, from nine bilinear comparisons. It holds exactly one repeat of a screen
// door, so that a half-transparent caster's shadow is even.
float filteredVisibility(vec3 position, vec2 slope) {
    vec2 size = vec2(textureSize(shadowMap, 0));
    vec3 place = placeInShadowMap(position);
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

// The look-up is lifted off the surface, on the light's side, so that facets and small hollows do not shade themselves.
// Where the light grazes more flatly than the slope may follow, the lift takes the whole filter clear.
void receiveShadow(Fragment fragment, inout Surface surface) {
    const float usualLiftInTexels = 1.5;
    const float grazingLiftInTexels = 3.5;
    const float steepestTangent = 6.0;
    mat4 rows = transpose(frame.worldToShadowMap);
    float perspective = dot(rows[3], vec4(worldPosition, 1.0));
    float texelSide = perspective / (length(rows[0].xyz) * float(textureSize(shadowMap, 0).x));
    vec3 nearer = worldPosition + frame.toLight * (steepestTangent * texelSide);
    vec2 slope = receiverSlope(abs(placeInShadowMap(nearer).z - placeInShadowMap(worldPosition).z));

    vec3 normal = normalize(fragment.tangentToWorld[2]);
    normal = faceforward(normal, -frame.toLight, normal);
    float facing = min(dot(normal, frame.toLight) * steepestTangent / 2.0, 1.0);
    vec3 lifted = worldPosition + normal * (mix(grazingLiftInTexels, usualLiftInTexels, facing) * texelSide);
    surface.lightVisibility *= filteredVisibility(lifted, slope);
    surface.backVisibility *= filteredVisibility(lifted + frame.toLight * surface.thickness, slope);
}
