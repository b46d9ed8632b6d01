// Reads and blends the two phases that features/flow.glsl sets up.
Uv atFirstPhase(Fragment fragment, Uv uv) {
    return Uv(uv.place - uv.drift * fragment.phaseSeconds.x, uv.steps, uv.drift);
}

Uv atSecondPhase(Fragment fragment, Uv uv) {
    return Uv(uv.place - uv.drift * fragment.phaseSeconds.y, uv.steps, uv.drift);
}

// So blurred that only what both phases have in common is left.
Uv acrossPhases(Fragment fragment, Uv uv) {
    // Fitted so that noise keeps its contrast at every separation, from a fraction of its grain upward.
    const float blurPerSeparation = 2.3;
    float blur = blurPerSeparation * length(uv.drift) * abs(fragment.phaseSeconds.x - fragment.phaseSeconds.y);
    return Uv(uv.place, blur > footprintOf(uv) ? mat2(blur) : uv.steps, uv.drift);
}

// Averaging two unrelated patterns loses contrast, which shows as a pulse. Heitz and Neyret 2018, "High-Performance
// By-Example Noise using a Histogram-Preserving Blending Operator", restore it about the mean. Here it is restored
// about what the phases share, so that still water and broad shapes, which lose none, gain none.
#define BLEND_PHASES(Type)                                                       \
    Type blendPhases(Fragment fragment, Type first, Type second, Type alike) {   \
        vec2 weights = normalize(vec2(fragment.firstPhaseWeight, 1.0 - fragment.firstPhaseWeight)); \
        return alike + (first - alike) * weights.x + (second - alike) * weights.y; \
    }
BLEND_PHASES(float)
BLEND_PHASES(vec2)
BLEND_PHASES(vec3)
BLEND_PHASES(vec4)
