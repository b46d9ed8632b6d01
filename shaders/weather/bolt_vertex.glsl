// Each quad holds the light around one straight stroke of a bolt, which stands at infinity.
layout(std140, set = 1, binding = 0) uniform Bolt {
    mat4 boltToDirection;
    vec3 color;
    float pixel;
    float grown;
    float trunk;
    float branches;
} bolt;

layout(location = 0) in vec3 vertexPosition; // The stroke's start, and when the leader gets there.
layout(location = 3) in vec2 vertexUv0;
layout(location = 7) in vec4 vertexColor; // Its end, its width, and its strength, which is negative on a branch.
layout(location = 0) out vec3 fromStroke; // In widths: past its start, past its end, and aside.
layout(location = 1) out vec3 strokeColor;

void main() {
    const float reachInWidths = 2.5;
    vec2 along = vertexColor.xy - vertexPosition.xy;
    float span = length(along);
    float width = max(vertexColor.z, 0.6 * bolt.pixel);
    float brightness = vertexColor.w > 0.0 ? vertexColor.w * bolt.trunk : -vertexColor.w * bolt.branches;
    strokeColor = bolt.color * (brightness * vertexColor.z / width * step(vertexPosition.z, bolt.grown) * frame.exposure);

    vec2 offset = (vertexUv0 * 2.0 - 1.0) * (reachInWidths * width) + vec2(vertexUv0.x * span, 0.0);
    fromStroke = vec3(offset.x, offset.x - span, offset.y) / width;
    vec2 place = vertexPosition.xy + mat2(along, -along.y, along.x) * offset / span;
    gl_Position = frame.viewProjection * vec4(mat3(bolt.boltToDirection) * vec3(place, 1.0), 0.0);
    gl_Position.z = gl_Position.w * 0.999999;
}
