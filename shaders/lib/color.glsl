// The sRGB transfer function (IEC 61966-2-1), and the range of the colour target.
const float largestHalfFloat = 65504.0;

vec3 srgbToLinear(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), greaterThan(encoded, vec3(0.04045)));
}

vec3 linearToSrgb(vec3 linear) {
    return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

float largestOf(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

float smallestOf(vec3 color) {
    return min(color.r, min(color.g, color.b));
}
