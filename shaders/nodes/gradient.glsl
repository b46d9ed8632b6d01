// Each is called for one span after another. Past a span's start, `soFar` has reached the colour there.

float shareOfSpan(float value, float start, float end) {
    return value >= end ? 1.0 : clamp((value - start) / max(end - start, 1e-6), 0.0, 1.0);
}

vec3 gradientEven(Fragment fragment, float value, vec3 soFar, float start, vec3 from, float end, vec3 to) {
    return mix(soFar, to, shareOfSpan(value, start, end));
}

vec3 gradientEased(Fragment fragment, float value, vec3 soFar, float start, vec3 from, float end, vec3 to) {
    return mix(soFar, to, smoothstep(0.0, 1.0, shareOfSpan(value, start, end)));
}

vec3 gradientSteps(Fragment fragment, float value, vec3 soFar, float start, vec3 from, float end, vec3 to) {
    return value >= end ? to : soFar;
}
