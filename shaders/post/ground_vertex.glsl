// The ground hides nothing, since it is under the whole mesh. So it lies at the far plane, however far it spreads.
layout(location = 0) in vec3 vertexPosition;
layout(location = 7) in vec4 vertexColor;
layout(location = 0) out vec3 worldPosition;
layout(location = 1) out vec4 hiddenSky;

void main() {
    worldPosition = vertexPosition;
    hiddenSky = vertexColor;
    gl_Position = frame.viewProjection * vec4(vertexPosition, 1.0);
    gl_Position.z = gl_Position.w * 0.999999;
}
