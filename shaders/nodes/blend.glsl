// The modes that W3C "Compositing and Blending Level 1" has follow it, but with the luminance of linear BT.709.
vec3 byHalves(vec3 top, vec3 dark, vec3 light) {
    return mix(dark, light, greaterThan(top, vec3(0.5)));
}

vec3 dodged(vec3 base, vec3 top) {
    return clamp(base / max(1.0 - top, smallestDivisor), 0.0, 1.0);
}

vec3 burned(vec3 base, vec3 top) {
    return 1.0 - clamp((1.0 - base) / max(top, smallestDivisor), 0.0, 1.0);
}

vec3 hardLit(vec3 base, vec3 top) {
    return byHalves(top, 2.0 * base * top, 1.0 - 2.0 * (1.0 - base) * (1.0 - top));
}

vec3 softLit(vec3 base, vec3 top) {
    vec3 deep = ((16.0 * base - 12.0) * base + 4.0) * base;
    vec3 lightest = mix(deep, sqrt(max(base, 0.0)), greaterThan(base, vec3(0.25)));
    return base + (2.0 * top - 1.0) * byHalves(top, base * (1.0 - base), lightest - base);
}

float chromaOf(vec3 color) {
    return largestOf(color) - smallestOf(color);
}

vec3 withChroma(vec3 color, float chroma) {
    return chroma * quotientOf(color - smallestOf(color), vec3(chromaOf(color)));
}

// A colour that would leave 0 to 1 gives up saturation, and keeps its hue.
vec3 withLuminance(vec3 color, float wanted) {
    float grey = clamp(wanted, 0.0, 1.0);
    vec3 tint = color - luminance(color);
    vec2 room = vec2(grey, 1.0 - grey) / max(vec2(-smallestOf(tint), largestOf(tint)), smallestDivisor);
    return grey + tint * min(1.0, min(room.x, room.y));
}

#define BLEND_MODE(name, blended)                                      \
    vec3 name(Fragment fragment, vec3 base, vec3 top, float opacity) { \
        float share = clamp(opacity, 0.0, 1.0);                        \
        return base * (1.0 - share) + (blended) * share;               \
    }
BLEND_MODE(blendNormalMode, top)
BLEND_MODE(blendDarkenMode, min(base, top))
BLEND_MODE(blendMultiplyMode, base * top)
BLEND_MODE(blendColorBurnMode, burned(base, top))
BLEND_MODE(blendLinearBurnMode, max(base + top - 1.0, 0.0))
BLEND_MODE(blendDarkerColorMode, luminance(top) < luminance(base) ? top : base)
BLEND_MODE(blendLightenMode, max(base, top))
BLEND_MODE(blendScreenMode, base + top - base * top)
BLEND_MODE(blendColorDodgeMode, dodged(base, top))
BLEND_MODE(blendAddMode, base + top)
BLEND_MODE(blendLighterColorMode, luminance(top) > luminance(base) ? top : base)
BLEND_MODE(blendOverlayMode, hardLit(top, base))
BLEND_MODE(blendSoftLightMode, softLit(base, top))
BLEND_MODE(blendHardLightMode, hardLit(base, top))
BLEND_MODE(blendVividLightMode, byHalves(top, burned(base, 2.0 * top), dodged(base, 2.0 * top - 1.0)))
BLEND_MODE(blendLinearLightMode, max(base + 2.0 * top - 1.0, 0.0))
BLEND_MODE(blendPinLightMode, max(min(base, 2.0 * top), 2.0 * top - 1.0))
BLEND_MODE(blendHardMixMode, step(1.0, base + top))
BLEND_MODE(blendDifferenceMode, abs(base - top))
BLEND_MODE(blendExclusionMode, base + top - 2.0 * base * top)
BLEND_MODE(blendSubtractMode, max(base - top, 0.0))
BLEND_MODE(blendDivideMode, quotientOf(base, top))
BLEND_MODE(blendHueMode, withLuminance(withChroma(top, chromaOf(base)), luminance(base)))
BLEND_MODE(blendSaturationMode, withLuminance(withChroma(base, chromaOf(top)), luminance(base)))
BLEND_MODE(blendColorMode, withLuminance(top, luminance(base)))
BLEND_MODE(blendLuminosityMode, withLuminance(base, luminance(top)))
