// The vertex stage of a triangle that covers the screen, at the far plane.
layout(location = 0) in vec3 vertexPosition;
layout(location = 0) out vec2 clipPosition;

void main() {
    clipPosition = vertexPosition.xy;
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
}
