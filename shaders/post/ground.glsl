// A shadow catcher: black, and as opaque as the share of its light that the mesh and the clouds take from the ground.
layout(std140, set = 1, binding = 0) uniform Ground {
    vec3 center;
    float radius;
    float opacity;
} ground;

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec4 hiddenSky; // core/stage/ground_mesh.h says what it holds.
layout(location = 0) out vec4 outColor;

float keyVisibility() {
#ifdef SHADOWS
    // The map's depth ends with the mesh, and the shadow goes on from there.
    vec3 place = placeInShadowMap(worldPosition);
    bool isBehindLamp = (frame.worldToShadowMap * vec4(worldPosition, 1.0)).w <= 0.0;
    return isBehindLamp ? 1.0 : filteredVisibility(vec3(place.xy, min(place.z, 1.0)), vec2(0.0));
#else
    return 1.0;
#endif
}

void main() {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    const vec3 luminance = vec3(0.2126, 0.7152, 0.0722);
    const float pi = 3.14159265;
    float sky = pi * dot(matteRadiance(up), luminance);
    // The more of the sky is hidden, the wider the look at what is there.
    vec3 behindMesh = prefilteredRadiance(hiddenSky.xyz + 1e-6 * up, mix(0.6, 1.0, min(hiddenSky.a, 1.0)));
    float lost = min(pi * dot(behindMesh, luminance) * hiddenSky.a, sky);

    Lamps lamps = lampsAt(worldPosition);
    vec3 direct = (luminance * lamps.light) * max(up * lamps.toward, 0.0);
    float undimmed = 1.0;
#ifdef CLOUDS
    // The backdrop's ground is already as dark as the clouds leave the land as a whole.
    float usual = sky + dot(direct, mix(vec3(1.0), vec3(cloudShadow.usualShare), cloudShadow.isSun));
    direct *= cloudShares(worldPosition);
    undimmed = min((sky + direct.x + direct.y + direct.z) / max(usual, 1e-20), 1.0);
#endif
    lost += direct.x * (1.0 - keyVisibility());
    float kept = undimmed * (1.0 - lost / max(sky + direct.x + direct.y + direct.z, 1e-20));

    float fade = 1.0 - smoothstep(0.25, 1.0, distance(worldPosition, ground.center) / ground.radius);
    outColor = vec4(0.0, 0.0, 0.0, ground.opacity * fade * (1.0 - kept));
}
