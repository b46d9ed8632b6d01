// Vlachos 2010, "Water Flow in Portal 2": two phases, half a period apart, each of which starts over while it is
// invisible. This step only sets them up; lib/flow_phases.glsl reads and blends them.
void startFlow(inout Fragment fragment, Surface surface, vec2 map, float strength, float speed, float period,
               float mask, float scatter, float flipU, float flipV) {
    const float patchesPerSquare = 3.0;
    float lag = scatter * gradientNoise(fragment.uv0.place * patchesPerSquare, patchesPerSquare, 0.0).x;
    vec2 phases = fract(fract(frame.time * speed / period) + lag + vec2(0.5, 0.0));
    fragment.phaseSeconds = (phases - 0.5) * period;
    fragment.firstPhaseWeight = 1.0 - abs(2.0 * phases.x - 1.0);
    fragment.uv0.drift = map * (1.0 - 2.0 * vec2(flipU, flipV)) * strength * mask;
}
