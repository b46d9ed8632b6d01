// How the depth of the pixel's triangle changes from texel to texel. Without a limit, one that the light sees edge on
// would be lit through anything.
// Isidoro 2006, "Shadow Mapping: GPU-based Tips and Techniques".
vec2 receiverSlope(float steepest) {
    vec3 place = placeInShadowMap(worldPosition);
    vec3 normal = cross(dFdx(place), dFdy(place));
    return -normal.xy * sign(normal.z) / max(max(abs(normal.z), length(normal.xy) / steepest), 1e-30);
}

// The look-up is lifted off the surface, on the light's side, so that facets and small hollows do not shade themselves.
// Where the light grazes more flatly than the slope may follow, the lift takes the whole filter clear.
void receiveShadow(Fragment fragment, inout Surface surface) {
    const float usualLiftInTexels = 1.5;
    const float grazingLiftInTexels = 3.5;
    const float steepestTangent = 6.0;
    vec3 toKey = fragment.lamps.toward[0];
    mat4 rows = transpose(frame.worldToShadowMap);
    float perspective = dot(rows[3], vec4(worldPosition, 1.0));
    float texelSide = perspective / (length(rows[0].xyz) * float(textureSize(shadowMap, 0).x));
    vec3 nearer = worldPosition + toKey * (steepestTangent * texelSide);
    vec2 slope = receiverSlope(abs(placeInShadowMap(nearer).z - placeInShadowMap(worldPosition).z));

    vec3 normal = normalize(fragment.tangentToWorld[2]);
    normal = faceforward(normal, -toKey, normal);
    float facing = min(dot(normal, toKey) * steepestTangent / 2.0, 1.0);
    vec3 lifted = worldPosition + normal * (mix(grazingLiftInTexels, usualLiftInTexels, facing) * texelSide);
    surface.lightVisibility *= filteredVisibility(placeInShadowMap(lifted), slope);
    surface.backVisibility *= filteredVisibility(placeInShadowMap(lifted + toKey * surface.thickness), slope);
}
