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
    float wetness;
    vec4 keyPlace; // w is 1 for a point or a spot, and 0 for a lamp at infinity.
    vec3 keyFade;  // The scale and offset of its cone, and one over its range squared.
    vec3 toFill;
    vec3 fillColor;
    vec4 fillPlace;
    vec3 fillFade;
    vec3 toRim;
    vec3 rimColor;
    vec4 rimPlace;
    vec3 rimFade;
} frame;
