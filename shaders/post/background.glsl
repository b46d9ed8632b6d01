// Shows the environment behind the model.
layout(location = 0) in vec2 clipPosition;
layout(location = 0) out vec4 outColor;

void main() {
    vec3 direction = mat3(background.clipToDirection) * vec3(clipPosition, 1.0);
    vec3 radiance = prefilteredRadiance(direction, background.blur) * background.brightness;
    outColor = vec4(min(radiance * frame.exposure, largestHalfFloat), 1.0);
}
