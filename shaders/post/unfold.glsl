// Follows a generated vertex stage, whose main is renamed. It lays the mesh flat, and keeps what the fragments read.
layout(location = 9) in vec4 vertexLayout;

void main() {
    placeVertex();
    gl_Position = frame.viewProjection * vec4(vertexLayout.xy, 0.0, 1.0);
}
