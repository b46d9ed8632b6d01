// What both backgrounds are told. core/stage/background.cpp mirrors this block.
layout(std140, set = 1, binding = 0) uniform Background {
    mat4 clipToDirection;
    float blur;
    float brightness;
    float fogThickness; // Between the eye and the model. Only a sky is veiled.
} background;
