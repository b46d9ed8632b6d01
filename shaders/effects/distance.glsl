// Turns the depth buffer into distances along the line of sight. Where two surfaces share a pixel, the nearer has it.
layout(set = 1, binding = 4) uniform SceneSampler sceneDepth;

void main() {
    const float steepestSurface = 12.0; // In depth per width.
    float nearest = nowhere;
    float farthest = 0.0;
    float inverseMean = 0.0;
    for (int index = 0; index < SAMPLES; ++index) {
        float away = distanceOf(texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), index).r);
        nearest = min(nearest, away);
        farthest = max(farthest, away);
        inverseMean += 1.0 / (away * float(SAMPLES));
    }
    bool isOneSurface = nearest < nowhere && farthest - nearest < steepestSurface * pixelSlope() * nearest;
    outColor = vec4(isOneSurface ? 1.0 / inverseMean : nearest);
}
