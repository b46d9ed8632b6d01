// core/review/pbr_ranges.cpp makes the same comparisons for values and images. Here the last mark wins.

// Grey clay, lit from the eye, so that the shape still reads.
void showPlausible(Fragment fragment, inout Surface surface) {
    surface.radiance = vec3(mix(0.13, 0.42, surface.lobes.normalDotView * surface.lobes.normalDotView)) / frame.exposure;
    surface.lobes.seeThrough = 0.0;
}

// Where `value` is above `bound`. The colour is dim just past the bound, and full some way beyond it.
void markAbove(inout Surface surface, float value, float bound, vec3 color) {
    const float hottestAt = 15.0 / 255.0;
    if (value > bound) {
        vec3 levels = linearToSrgb(vec3(value, bound, 0.0));
        surface.radiance = color * mix(0.4, 1.0, min((levels.x - levels.y) / hottestAt, 1.0)) / frame.exposure;
    }
}

void markBelow(inout Surface surface, float value, float bound, vec3 color) {
    markAbove(surface, bound, value, color);
}

void markNonMetal(inout Surface surface, vec3 colors, vec3 darkColor, vec3 brightColor) {
    markAbove(surface, luminance(surface.baseColor), colors.y, brightColor);
    markBelow(surface, largestOf(surface.baseColor), colors.x, darkColor);
}

void markHalfMetal(inout Surface surface, float reflection, vec3 reflections, vec3 color) {
    if (reflection < 0.5 * (reflections.y + reflections.z)) {
        markAbove(surface, reflection, reflections.y, color);
    } else {
        markBelow(surface, reflection, reflections.z, color);
    }
}

void markMetalRough(Fragment fragment, inout Surface surface, vec3 colors, vec3 reflections, vec3 darkColor,
                    vec3 brightColor, vec3 darkMetal, vec3 halfMetal) {
    if (surface.metallic >= reflections.z) {
        markBelow(surface, largestOf(surface.baseColor), colors.z, darkMetal);
    } else {
        markNonMetal(surface, colors, darkColor, brightColor);
    }
    markHalfMetal(surface, surface.metallic, reflections, halfMetal);
}

void markSpecGloss(Fragment fragment, inout Surface surface, vec3 colors, vec3 reflections, float mostLight,
                   vec3 darkColor, vec3 brightColor, vec3 halfMetal, vec3 weakSpecular, vec3 excessLight) {
    float reflection = largestOf(surface.specular);
    markAbove(surface, largestOf(surface.baseColor + surface.specular), mostLight, excessLight);
    if (reflection < reflections.z) {
        markNonMetal(surface, colors, darkColor, brightColor);
    }
    markHalfMetal(surface, reflection, reflections, halfMetal);
    markBelow(surface, reflection, reflections.x, weakSpecular);
}
