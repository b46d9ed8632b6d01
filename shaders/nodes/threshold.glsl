float softThreshold(Fragment fragment, float value, float level, float softness) {
    return smoothstep(-0.5, 0.5, (value - level) / max(softness, 1e-6));
}
