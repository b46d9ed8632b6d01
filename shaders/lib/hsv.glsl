// Between RGB and hue, saturation and value. The hue is in turns, from red. Needs safe_maths.
vec3 hsvOfColor(vec3 color) {
    vec3 rgb = max(color, 0.0);
    float value = max(rgb.r, max(rgb.g, rgb.b));
    float chroma = value - min(rgb.r, min(rgb.g, rgb.b));
    vec3 sixths = quotientOf(rgb.gbr - rgb.brg, vec3(chroma)) + vec3(0.0, 2.0, 4.0);
    float hue = value == rgb.r ? sixths.r : value == rgb.g ? sixths.g : sixths.b;
    return vec3(fract(hue / 6.0), quotientOf(chroma, value), value);
}

vec3 colorOfHsv(vec3 hsv) {
    vec3 pure = clamp(abs(fract(hsv.x + vec3(3.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    return max(hsv.z, 0.0) * mix(vec3(1.0), pure, clamp(hsv.y, 0.0, 1.0));
}
