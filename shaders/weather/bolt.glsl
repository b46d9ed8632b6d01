// A bell curve swept along the stroke. What one stroke lacks at its end the next adds, so no joint shows.
layout(location = 0) in vec3 fromStroke;
layout(location = 1) in vec3 strokeColor;
layout(location = 0) out vec4 outColor;

void main() {
    const float bellAtEdge = 0.002;
    float along = smoothstep(-1.6, 1.6, fromStroke.x) - smoothstep(-1.6, 1.6, fromStroke.y);
    float aside = max(exp(-fromStroke.z * fromStroke.z) - bellAtEdge, 0.0);
    outColor = vec4(min(strokeColor * (along * aside), 0.1 * largestHalfFloat), 0.0);
}
