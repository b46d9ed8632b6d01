// What the game sets once a frame. nacre/frame.h mirrors this block.
layout(std140, set = 0, binding = 0) uniform Frame {
    mat4 viewProjection;
    mat4 worldToShadowMap;
    vec3 eye;
    float time;
    vec3 toLight;
    float exposure;
    vec3 lightColor;
    float environmentScale;
    vec3 fogColor;
    float fogDensity;
    vec2 environmentTurn;
    float environmentLastLevel;
    int view;
    float mistDensity;
    float mistLevel;
    float mistFalloff;
} frame;
