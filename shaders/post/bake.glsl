// What a surface bake writes in place of a lit surface. Each bake... function gives one member of a glTF material, from
// the surface or from the member's own input.
#define BAKING
layout(location = 0) out vec4 outTexel;

// `eye` is in tangent space. A trial samples sparsely, and still filters its patterns as the bake will.
void prepareBake(inout Fragment fragment, Surface surface, vec3 eye, float footprintScale) {
    fragment.toEye = normalize(fragment.tangentToWorld * eye);
    fragment.uv0.steps *= footprintScale;
    fragment.uv1.steps *= footprintScale;
    fragment.uv2.steps *= footprintScale;
    fragment.uv3.steps *= footprintScale;
    fragment.untiledUv.steps *= footprintScale;
    fragment.positionSteps *= footprintScale;
    fragment.colorSteps *= footprintScale;
}

// A UV transform turns the tangent frame, and the texture will be read in the mesh's own.
mat3 towardMeshFrame(Fragment fragment, float turns) {
    return turns == 0.0 ? mat3(1.0) : inverse(fragment.untiledTangentToWorld) * fragment.tangentToWorld;
}

vec3 bakeBaseColor(Surface surface, mat3 turn, vec3 value) {
    return surface.baseColor;
}

float bakeOpacity(Surface surface, mat3 turn, float value) {
    return surface.opacity * value;
}

float bakeMetallic(Surface surface, mat3 turn, float value) {
    return surface.metallic;
}

// Bumps smaller than a texel are left as roughness.
float bakeRoughness(Surface surface, mat3 turn, float value) {
    float alpha = surface.roughness * surface.roughness;
    return sqrt(min(length(vec2(alpha, surface.normal.w)), 1.0));
}

float bakeOcclusion(Surface surface, mat3 turn, float value) {
    return surface.occlusion;
}

vec3 bakeEmission(Surface surface, mat3 turn, vec3 value) {
    return surface.emission;
}

vec3 bakeNormal(Surface surface, mat3 turn, vec4 value) {
    return normalize(turn * scaledBumps(value, 1.0).xyz) * 0.5 + 0.5;
}

vec3 bakeSurfaceNormal(Surface surface, mat3 turn, vec4 value) {
    return bakeNormal(surface, turn, surface.normal);
}

vec2 bakeGrain(Surface surface, mat3 turn, vec2 value) {
    vec2 way = mat2(turn) * (mat2(surface.grain, -surface.grain.y, surface.grain.x) * value);
    // Opposite ways stretch alike, and would cancel where a texture is filtered.
    way *= way.x + way.y < 0.0 ? -1.0 : 1.0;
    return normalize(vec2(way.x + 1e-6, way.y)) * 0.5 + 0.5;
}

float bakeGrainStrength(Surface surface, mat3 turn, float value) {
    return clamp(value, 0.0, 1.0) * min(length(surface.grain), 1.0);
}

// Alpha is raised by 2, which tells a texel that was drawn from one that was not. A cut-out is drawn too.
void writeTexel(inout Surface surface, vec4 texel) {
    outTexel = vec4(texel.rgb, clamp(texel.a, 0.0, 1.0) + 2.0);
    surface.opacity = 1.0;
}
