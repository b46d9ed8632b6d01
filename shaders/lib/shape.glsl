// The mask of a single shape, from how far `inside` its edge the pixel is. An outline of 0 fills the shape.
float shapeMask(Uv uv, float inside, float outline, float softness) {
    float edge = max(footprintOf(uv), 1e-7) + max(softness, 0.0);
    float filled = clamp(inside / edge + 0.5, 0.0, 1.0);
    return outline > 0.0 ? filled - clamp((inside - outline) / edge + 0.5, 0.0, 1.0) : filled;
}
