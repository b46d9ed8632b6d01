// The structs that every step of a fragment shader works on.

// Texture coordinates. They carry their own derivatives, which stay right in a loop and after a parallax shift.
struct Uv {
    vec2 place;
    mat2 steps; // To the next pixel across, and to the next one up.
    vec2 drift; // How a flow map moves the picture, per second.
};

Uv measureUv(vec2 place) {
    return Uv(place, mat2(dFdx(place), dFdy(place)), vec2(0.0));
}

// Where the pixel is. Steps of the coordinates hook may move it; all that follows sees the result.
struct Fragment {
    Uv uv0;
    Uv uv1;
    Uv uv2;
    Uv uv3;
    vec4 color;
    vec3 position;
    vec3 toEye;
    mat3 tangentToWorld;
    vec2 phaseSeconds; // How long each phase of a flow has drifted.
    float firstPhaseWeight;
    Uv untiledUv;               // The first UV set, which no transform changes. It follows a parallax shift.
    mat3 untiledTangentToWorld; // The tangent frame that goes with it.
};

// What is there. Features fill it in, and the pass lights it.
struct Surface {
    vec3 baseColor;
    vec3 specular; // The reflectance of the non-metal part, seen head on.
    float metallic;
    float roughness; // Perceptual.
    vec4 normal;     // In tangent space. w is the GGX alpha of the bumps that are smaller than a pixel.
    float occlusion;
    vec3 emission;
    float opacity;
    float lightVisibility;
    vec3 radiance; // Set by the light hook.
};

Fragment beginFragment() {
    const Uv none = Uv(vec2(0.0), mat2(0.0), vec2(0.0));
    Fragment fragment = Fragment(none, none, none, none, vec4(1.0), vec3(0.0), vec3(0.0, 0.0, 1.0), mat3(1.0),
                                 vec2(0.0), 1.0, none, mat3(1.0));
#ifdef READS_geometry
    // As MikkTSpace bakers expect: the bitangent comes from the interpolated vectors, and none is normalised.
    vec3 bitangent = cross(worldNormal, worldTangent.xyz) * worldTangent.w;
    fragment.tangentToWorld = mat3(worldTangent.xyz, bitangent, worldNormal) * (gl_FrontFacing ? 1.0 : -1.0);
    fragment.position = worldPosition;
    fragment.toEye = normalize(frame.eye - worldPosition);
#endif
#ifdef READS_uv0
    fragment.uv0 = measureUv(meshUv0);
#endif
#ifdef READS_uv1
    fragment.uv1 = measureUv(meshUv1);
#endif
#ifdef READS_uv2
    fragment.uv2 = measureUv(meshUv2);
#endif
#ifdef READS_uv3
    fragment.uv3 = measureUv(meshUv3);
#endif
#ifdef READS_color
    fragment.color = meshColor;
#endif
    fragment.untiledUv = fragment.uv0;
    fragment.untiledTangentToWorld = fragment.tangentToWorld;
    return fragment;
}

Surface beginSurface() {
    const vec3 reflectanceAtIor15 = vec3(0.04);
    return Surface(vec3(1.0), reflectanceAtIor15, 0.0, 1.0, vec4(0.0, 0.0, 1.0, 0.0), 1.0, vec3(0.0), 1.0, 1.0,
                   vec3(0.0));
}
