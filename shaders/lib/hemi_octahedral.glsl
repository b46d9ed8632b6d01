// Where a direction lies in a map of the upper hemisphere, in -1..1. core/sky/hemi_octahedral.h describes the layout.
vec2 hemiOctahedralPlace(vec3 direction) {
    float level = abs(direction.x) + abs(direction.z);
    float height = max(direction.y, 0.0);
    float scale = 2.0 / max(2.0 * level + height + sqrt(height * (height + 4.0 * level)), 1e-20);
    return vec2(direction.x + direction.z, direction.x - direction.z) * scale;
}

// The same in texels, whose centres lie at whole numbers.
vec2 hemiOctahedralTexel(vec3 direction, float side) {
    return (hemiOctahedralPlace(direction) * 0.5 + 0.5) * (side - 1.0);
}
