// Water as a clear layer over a surface that it has soaked. As `frame.wetness` rises, the surface darkens, a film
// covers it, puddles fill, and at last rain falls. At 0 none of this runs.

// Up to this wetness nothing moves, as widgets/viewport/shown_weather.h knows.
const float rainFallsAbove = 0.7;
// The square root of water's reflectance head on, at an index of 1.33.
const float waterAmplitude = 0.1416;
const float puddleRoughness = 0.03;

#ifdef READS_visibility
void shelterUnderMesh(Fragment fragment, inout Surface surface) {
    surface.water.reach = visibilityToward(fragment, vec3(0.0, 1.0, 0.0));
}
#endif

float stageOf(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// Water turns the share `trapped` of the leaving light back, to be absorbed again, so colours deepen and white stays.
// Lekner and Dorf 1988, "Why some things are darker when wet".
vec3 soakedColor(vec3 color, float trapped) {
    return color * (1.0 - trapped) / (1.0 - trapped * color);
}

// Fresnel's reflectance against water in place of air. Light inside the water never grazes.
void submergeGloss(inout Surface surface, float share) {
    vec3 amplitude = sqrt(surface.specular);
    amplitude = (amplitude - waterAmplitude) / (1.0 - amplitude * waterAmplitude);
    vec3 submerged = min(amplitude * amplitude, surface.specular);
    surface.specular = mix(surface.specular, submerged, share);
    surface.specularWeight = mix(surface.specularWeight, largestOf(submerged), share);
}

void wetSurface(Fragment fragment, inout Surface surface, float porosity, float filmRoughness, float flatten,
                float puddles, float height, float patches, float patchSize, float murk, float ripples,
                float rippleSize, float streaks, float streakSize, float shelter) {
    const float mostTrapped = 0.85;
    const float thickestMurk = 12.0; // Per unit of height.
    const float shoreHeight = 0.04;
    if (frame.wetness > 0.0) {
        mat3 axes = unitAxes(fragment.tangentToWorld);
        float up = axes[2].y;
        float reach = surface.water.reach * (1.0 - clamp(shelter, 0.0, 1.0)) * smoothstep(-0.8, -0.2, up);
        float wetness = min(frame.wetness, 1.0) * reach;
        float rain = stageOf(rainFallsAbove, 1.0, frame.wetness) * reach;
        mat2x3 steps = fragment.positionSteps;
        float pixel = sqrt(length(steps[0]) * length(steps[1]));
        // Under parallax, the ray moves this far along the mesh on its way down to height 0.
        vec3 sweep = steps * fragment.relief.sweep;
        float ground = fragment.relief.isCarved ? 1.0 - fragment.relief.sunk : clamp(height, 0.0, 1.0);
        vec3 onGround = fragment.position + sweep * (1.0 - ground);

        // A ray that meets the ground below the water's level has crossed the water first, at `onWater`.
        float level = clamp(puddles, 0.0, 1.0) * stageOf(0.3, 1.0, wetness) *
                      smoothstep(cos(radians(25.0)), cos(radians(8.0)), up);
        if (level > 0.0) {
            level *= mix(1.0, hollowAt(onGround.xz / patchSize), patches);
        }
        float puddle = smoothstep(0.0, shoreHeight, level - ground);
        vec3 onWater = fragment.position + sweep * (1.0 - clamp(level, ground, 1.0));
        // Rings that are too fine for the pixel roughen the water instead.
        float ringsShow = 1.0 - smoothstep(0.04, 0.12, pixel / rippleSize);
        float ringsHeight = 0.7 * ripples * ringsShow;
        vec2 rings = vec2(0.0);
        if (ringsHeight * puddle * rain > 0.0) {
            rings = rippleSlope(onWater.xz / rippleSize, frame.time, rain) * ringsHeight;
        }
        float ringsSpread = 0.05 * ripples * rain * (1.0 - ringsShow);

        float streaked = clamp(streaks, 0.0, 1.0) * (1.0 - smoothstep(0.5, 0.85, abs(up)));
        Streaks pattern = Streaks(0.0, 0.0, vec3(0.0));
        if (streaked > 0.0) {
            pattern = streaksAt(onGround / streakSize, frame.time * float(rain > 0.0), rain);
        }
        float track = pattern.track * streaked * stageOf(0.3, 0.7, wetness) *
                      (1.0 - smoothstep(0.3, 1.0, pixel / streakSize));
        float stain = mix(pattern.stain, 0.5, smoothstep(1.0, 3.0, pixel / streakSize));
        wetness *= 1.0 - streaked * (1.0 - stain) * (1.0 - 0.3 * rain);
        wetness = mix(wetness, 1.0, max(puddle, track));

        float trapped = mostTrapped * clamp(porosity, 0.0, 1.0) * stageOf(0.0, 0.7, wetness);
        surface.baseColor = mix(soakedColor(surface.baseColor, trapped), surface.baseColor, surface.metallic);
        surface.baseColor *= exp(-thickestMurk * murk * max(level - ground, 0.0));
        float film = smoothstep(0.1, 0.55, wetness);
        submergeGloss(surface, film);

        vec4 bumps = vec4(surface.normal.xy / max(surface.normal.z, 1e-3), 1.0, surface.normal.w);
        float kept = (1.0 - flatten * film) * (1.0 - 0.6 * track);
        vec4 filmNormal = vec4(normalize(vec3(bumps.xy * kept - (pattern.slope * axes).xy * track, 1.0)), bumps.w * kept);
        vec4 puddleNormal = vec4(normalize(vec3(-rings.x, 1.0, -rings.y)) * axes, ringsSpread);
        float roughness = mix(surface.roughness, clamp(filmRoughness, 0.0, surface.roughness), film);
        surface.water = WaterLayer(reach, film, mix(roughness, min(puddleRoughness, roughness), max(puddle, 0.6 * track)),
                                   mix(filmNormal, puddleNormal, puddle), puddle);
    }
}

// Afterwards the surface's normal and roughness are the water's, for the views that show them.
void addWater(Fragment fragment, inout Surface surface) {
    if (frame.wetness > 0.0) {
        Surface water = beginSurface();
        water.specular = vec3(waterAmplitude * waterAmplitude);
        water.roughness = surface.water.roughness;
        water.normal = surface.water.normal;
        water.occlusion = mix(surface.occlusion, 1.0, surface.water.puddle);
        addClearLayer(fragment, surface, water, surface.water.cover);
        surface.normal = water.normal;
        surface.roughness = water.roughness;
    }
}
