// Adds the rise of one span of a cubic Hermite spline.
Any curveSpan(Fragment fragment, Any value, Any soFar, float start, float from, float fromSlope, float end, float to,
              float toSlope) {
    float width = end - start;
    Any share = max(clamp((value - start) / max(width, 1e-6), 0.0, 1.0), step(end, value));
    Any bend = width * share * (1.0 - share) * mix(Any(fromSlope), Any(-toSlope), share);
    return soFar + (to - from) * smoothstep(0.0, 1.0, share) + bend;
}
