// nacre/frame.h mirrors this block.
layout(std140, set = 2, binding = 1) uniform Skin {
    mat4 joints[128];
} skin;

layout(location = 8) in vec4 vertexJoints;
layout(location = 9) in vec4 vertexWeights;

void skinVertex(inout Vertex vertex) {
    ivec4 joint = ivec4(vertexJoints);
    transformVertex(vertex, skin.joints[joint.x] * vertexWeights.x + skin.joints[joint.y] * vertexWeights.y +
                                skin.joints[joint.z] * vertexWeights.z + skin.joints[joint.w] * vertexWeights.w);
}
