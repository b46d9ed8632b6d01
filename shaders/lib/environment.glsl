// Reads the prefiltered environment. nacre/environment.h says what the maps hold.
layout(set = 0, binding = 1) uniform samplerCube environmentSpecular;
layout(set = 0, binding = 2) uniform samplerCube environmentIrradiance;

vec3 toEnvironment(vec3 direction) {
    vec2 turn = frame.environmentTurn;
    return vec3(turn.x * direction.x - turn.y * direction.z, direction.y, turn.y * direction.x + turn.x * direction.z);
}

vec3 prefilteredRadiance(vec3 direction, float roughness) {
    float level = (sqrt(0.25 + 2.0 * roughness) - 0.5) * frame.environmentLastLevel;
    return textureLod(environmentSpecular, toEnvironment(direction), level).rgb * frame.environmentScale;
}

vec3 matteRadiance(vec3 normal) {
    return textureLod(environmentIrradiance, toEnvironment(normal), 0.0).rgb * frame.environmentScale;
}
