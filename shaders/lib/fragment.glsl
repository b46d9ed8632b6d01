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

// The same two steps of any vector. Like every derivative, they are undefined in a branch that neighbours may not take.
mat2x3 stepsOf(vec3 value) {
    return mat2x3(dFdx(value), dFdy(value));
}

// How parallax followed the ray from the eye under the mesh.
struct ReliefRay {
    bool isCarved;
    vec2 sweep; // How far it moves on its way to height 0, in pixels.
    float sunk; // The share of that way at which it met the ground.
};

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
    Lamps lamps;
    ReliefRay relief;
    mat2x3 positionSteps; // As a Uv's steps, and for the same reason.
    mat2x4 colorSteps;
};

// The share of light that leaves after one bounce off the microfacets, and after several.
struct Albedo {
    vec3 single;
    vec3 multiple;
};

// The terms that lib/lighting.glsl multiplies and sums to light a pixel. What is replaced or unread costs nothing.
struct Pixel {
    vec3 normal; // In world space.
    float normalDotView;
    float roughness; // Widened by what is smaller than the pixel.
    vec2 dfg;        // The gloss lobe's albedo, as the parts that the head-on and the grazing reflectance multiply.

    Albedo specular; // Of the metal and the non-metal part, mixed.
    float entering;  // The share of light that the gloss lets through to the base.
    vec3 diffuse;    // That, times the base's colour.

    vec3 mirrored; // The environment's radiance under the gloss lobe.
    vec3 ambient;  // The radiance of a white matte surface here, before occlusion.

    Lamps lamps;
    vec3 lampLobes;    // The gloss lobe toward each lamp: distribution times visibility.
    mat3 lampFresnels; // Of the microfacets that mirror each.
    vec3 backLobes;    // The gloss lobe toward each lamp's mirror image in the surface.

    vec3 transmitted; // Radiance that comes from behind.
    float seeThrough; // The share of what is already drawn behind that shows as it is.
};

// The layer that the wetness feature lays over a surface.
struct WaterLayer {
    float reach; // The share of the rain that gets here.
    float cover;
    float roughness;
    vec4 normal;
    float puddle; // 1 where it stands above the ground.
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
    float lightVisibility; // Of the key light. The other lamps cast no shadows.
    vec3 radiance;        // Set at the end of the lobes hook.
    float specularWeight; // The reflectance of the non-metal part at a grazing angle.
    float ior;
    vec2 grain;           // In tangent space: the way that anisotropy stretches a highlight, times how far.
    float thickness;      // Of the body behind the surface, in world units.
    float backVisibility; // As lightVisibility, for the key light where it meets the body's far side.
    vec3 fogColor;        // What the radiance becomes in thick fog.
    WaterLayer water;
    Pixel lobes;          // Set by the light hook.
};

Fragment beginFragment() {
    const Uv none = Uv(vec2(0.0), mat2(0.0), vec2(0.0));
    Fragment fragment = Fragment(none, none, none, none, vec4(1.0), vec3(0.0), vec3(0.0, 0.0, 1.0), mat3(1.0),
                                 vec2(0.0), 1.0, none, mat3(1.0), noLamps, ReliefRay(false, vec2(0.0), 0.0),
                                 mat2x3(0.0), mat2x4(0.0));
#ifndef VERTEX_STAGE
#ifdef READS_geometry
    // As MikkTSpace bakers expect: the bitangent comes from the interpolated vectors, and none is normalised.
    vec3 bitangent = cross(worldNormal, worldTangent.xyz) * worldTangent.w;
    fragment.tangentToWorld = mat3(worldTangent.xyz, bitangent, worldNormal) * (gl_FrontFacing ? 1.0 : -1.0);
    fragment.position = worldPosition;
    fragment.positionSteps = stepsOf(worldPosition);
    fragment.lamps = lampsAt(worldPosition);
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
    fragment.colorSteps = mat2x4(dFdx(meshColor), dFdy(meshColor));
#endif
#endif
    fragment.untiledUv = fragment.uv0;
    fragment.untiledTangentToWorld = fragment.tangentToWorld;
    return fragment;
}

Surface beginSurface() {
    const vec3 reflectanceAtIor15 = vec3(0.04);
    const vec3 black = vec3(0.0);
    Surface surface;
    surface.baseColor = vec3(1.0);
    surface.specular = reflectanceAtIor15;
    surface.metallic = 0.0;
    surface.roughness = 1.0;
    surface.normal = vec4(0.0, 0.0, 1.0, 0.0);
    surface.occlusion = 1.0;
    surface.emission = black;
    surface.opacity = 1.0;
    surface.lightVisibility = 1.0;
    surface.radiance = black;
    surface.specularWeight = 1.0;
    surface.ior = 1.5;
    surface.grain = vec2(1.0, 0.0);
    surface.thickness = 0.0;
    surface.backVisibility = 1.0;
    surface.fogColor = frame.fogColor;
    surface.water = WaterLayer(1.0, 0.0, 0.0, surface.normal, 0.0);
    surface.lobes = Pixel(black, 0.0, 0.0, vec2(0.0), Albedo(black, black), 0.0, black, black, black, noLamps, black,
                          mat3(0.0), black, black, 0.0);
    return surface;
}
