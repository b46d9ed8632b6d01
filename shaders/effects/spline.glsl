// Enlarges by a cubic B-spline, in four filtered reads. Sigg and Hadwiger 2005, "Fast Third-Order Texture Filtering".
vec4 readSmoothly(sampler2D image, vec2 place) {
    vec2 size = vec2(textureSize(image, 0));
    vec2 past = fract(place * size - 0.5);
    vec2 rest = 1.0 - past;
    vec2 texel = floor(place * size - 0.5) + 0.5;
    vec2 before = rest * rest * rest / 6.0;
    vec2 after = past * past * past / 6.0;
    vec2 lowWeight = before + 2.0 / 3.0 - past * past * (1.0 - 0.5 * past);
    vec2 low = (texel - before / lowWeight) / size;
    vec2 high = (texel + 1.0 + after / (1.0 - lowWeight)) / size;
    return mix(mix(textureLod(image, high, 0.0), textureLod(image, vec2(low.x, high.y), 0.0), lowWeight.x),
               mix(textureLod(image, vec2(high.x, low.y), 0.0), textureLod(image, low, 0.0), lowWeight.x), lowWeight.y);
}
