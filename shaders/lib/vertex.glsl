// The start and end of every vertex shader. In between, steps of the vertex hook run in object space, and then those of
// the world hook.
layout(std140, set = 2, binding = 0) uniform Object {
    mat4 objectToWorld;
} object;

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexTangent;
layout(location = 3) in vec2 vertexUv0;
layout(location = 4) in vec2 vertexUv1;
layout(location = 5) in vec2 vertexUv2;
layout(location = 6) in vec2 vertexUv3;
layout(location = 7) in vec4 vertexColor;
#ifdef READS_visibility
layout(location = 14) in vec4 vertexVisibility;
#endif

// A depth pass and the forward pass after it must agree on depth exactly.
invariant gl_Position;

struct Vertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
};

Vertex beginVertex() {
    return Vertex(vertexPosition, vertexNormal, vertexTangent);
}

void transformVertex(inout Vertex vertex, mat4 transform) {
    // The cofactor matrix is the inverse transpose, up to a scale whose sign is the determinant's. It still serves
    // where there is no inverse, as for a mesh that is scaled flat.
    mat3 linear = mat3(transform);
    mat3 cofactor = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1]));
    float handedness = dot(cofactor[0], linear[0]) < 0.0 ? -1.0 : 1.0;
    vertex.position = (transform * vec4(vertex.position, 1.0)).xyz;
    vertex.normal = cofactor * vertex.normal * handedness;
    vertex.tangent = vec4(linear * vertex.tangent.xyz, vertex.tangent.w * handedness);
}

// With a normal and a tangent of length 1 that are not parallel, whatever the mesh gave. A game's may have no tangents.
Vertex withUnitAxes(Vertex vertex) {
    const float leastSquare = 1e-36;
    const float leastSine = 1e-3;
    vec3 normal = dot(vertex.normal, vertex.normal) > leastSquare ? normalize(vertex.normal) : vec3(0.0, 0.0, 1.0);
    vec3 tangent = vertex.tangent.xyz * inversesqrt(max(dot(vertex.tangent.xyz, vertex.tangent.xyz), leastSquare));
    if (length(cross(normal, tangent)) < leastSine) {
        tangent = normalize(cross(abs(normal.y) < 0.99 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, -normal.y), normal));
    }
    return Vertex(vertex.position, normal, vec4(tangent, vertex.tangent.w < 0.0 ? -1.0 : 1.0));
}

#ifdef READS_probes
// nacre/probes.h mirrors this block.
layout(std140, set = 2, binding = 2) uniform Probes {
    vec4 terms[56];
    float bottom;
    float probesPerHeight;
} probes;

// The second band is settled here, by the vertex's normal. The first is left to the pixel, so that bumps show.
void readProbes(float height, vec3 normal) {
    float place = clamp((height - probes.bottom) * probes.probesPerHeight, 0.0, 7.0);
    float lower = min(floor(place), 6.0);
    int first = int(lower) * 7;
#define TERM(index) mix(probes.terms[first + index], probes.terms[first + index + 7], place - lower)
    vec4 products = normal.xyzz * normal.yzxz;
    vec3 rest = TERM(6).rgb * (normal.x * normal.x - normal.y * normal.y);
    probeRed = TERM(0) + vec4(vec3(0.0), dot(TERM(3), products) + rest.r);
    probeGreen = TERM(1) + vec4(vec3(0.0), dot(TERM(4), products) + rest.g);
    probeBlue = TERM(2) + vec4(vec3(0.0), dot(TERM(5), products) + rest.b);
#undef TERM
}
#endif

void endVertex(Vertex vertex) {
    vertex = withUnitAxes(vertex);
    gl_Position = frame.viewProjection * vec4(vertex.position, 1.0);
#ifdef READS_geometry
    worldPosition = vertex.position;
    worldNormal = vertex.normal;
    worldTangent = vertex.tangent;
#endif
#ifdef READS_uv0
    meshUv0 = vertexUv0;
#endif
#ifdef READS_uv1
    meshUv1 = vertexUv1;
#endif
#ifdef READS_uv2
    meshUv2 = vertexUv2;
#endif
#ifdef READS_uv3
    meshUv3 = vertexUv3;
#endif
#ifdef READS_color
    meshColor = vertexColor;
#endif
#ifdef READS_visibility
    meshVisibility = vertexVisibility;
#endif
#ifdef READS_probes
    readProbes(vertex.position.y, vertex.normal);
#endif
}
