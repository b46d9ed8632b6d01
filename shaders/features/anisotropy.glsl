// KHR_materials_anisotropy.

// Its columns are the stretch, the way across it, and the normal. `direction` and `degrees` turn from the grain.
mat3 stretchFrame(Fragment fragment, Surface surface, vec2 direction, float degrees) {
    // The nudge gives a direction of no length, as filtering leaves between opposite ones, some way to point.
    vec2 turned = rotationBy(-degrees) * (mat2(surface.grain, -surface.grain.y, surface.grain.x) * direction);
    vec3 across = cross(surface.lobes.normal, fragment.tangentToWorld * vec3(turned.x + 1e-6, turned.y, 0.0));
    across *= inversesqrt(max(dot(across, across), 1e-30));
    return mat3(cross(across, surface.lobes.normal), across, surface.lobes.normal);
}

// Height-correlated Smith, as in lib/brdf.glsl. From here on, directions are in the stretch's frame.
float stretchedVisibility(vec2 alpha, vec3 toEye, vec3 toLight) {
    vec3 stretch = vec3(alpha, 1.0);
    return 0.5 / max(max(toLight.z, 0.0) * length(toEye * stretch) + toEye.z * length(toLight * stretch), 1e-12);
}

float stretchedDistribution(vec2 alpha, vec3 halfway) {
    vec3 slopes = halfway / vec3(alpha, 1.0);
    float spread = max(dot(slopes, slopes), 1.0);
    return 1.0 / (pi * alpha.x * alpha.y * spread * spread);
}

float stretchedLobe(vec2 alpha, vec3 toEye, vec3 toLight) {
    return stretchedDistribution(alpha, halfwayBetween(toEye, toLight)) * stretchedVisibility(alpha, toEye, toLight);
}

// A round lobe of the mean width stands in for the table's sake. Masking depends on the width that faces the eye, so
// the total is read at the angle where the round lobe is masked as much.
vec2 stretchedDfg(vec2 alpha, vec3 toEye) {
    float mean = 0.5 * (alpha.x + alpha.y);
    vec2 dfg = lookUpDfg(toEye.z, sqrt(mean));
    vec2 masked = lookUpDfg(toEye.z / length(toEye * vec3(alpha / mean, 1.0)), sqrt(mean));
    return dfg * ((masked.x + masked.y) / (dfg.x + dfg.y));
}

// The stretched lobe is a row of round ones, about normals that tilt along the stretch. Their slopes are the extra
// width times the tangents of evenly spaced angles, whose cosines are then GGX's density. They span the tilts that
// mirror the eye above the horizon, and take turns at the pixel's quarters.
vec3 stretchedRadiance(Fragment fragment, Pixel pixel, mat3 axes, vec2 alpha, vec3 toEye, float mostSamples) {
    const float fewestSamples = 4.0;
    const float samplesPerWidth = 3.0;
    float extra = max(alpha.x - alpha.y, 1e-6);
    float lean = toEye.x / toEye.z;
    vec2 steepest = lean + vec2(-1.0, 1.0) * sqrt(lean * lean + 1.0);
    vec2 ends = atan(steepest / extra);
    // Wide round lobes need few to overlap. The count does not follow the view, or a smooth ball would show rings. It
    // is no whole number, and the last sample stands for what is left, so no edge shows along a roughness map either.
    float needed = samplesPerWidth * 2.0 * atan(1.0 / extra) * extra / alpha.y;
    float count = min(max(needed, fewestSamples), ceil(mostSamples));
    float gap = (ends.y - ends.x) / count;
    Quarters quarters = quarterPixel(fragment, pixel);
    vec4 sum = vec4(0.0);
    vec2 corner = vec2(1.0);
    float taken = 0.0;
    do {
        float share = min(count - taken, 1.0);
        float angle = ends.x + gap * (taken + 0.5 * share);
        vec3 tilted = vec3(extra * sin(angle), 0.0, max(cos(angle), 1e-4));
        vec3 facet = normalize(tilted);
        // Each is wide enough to meet the next, or a sun would show as a string of beads.
        float radiansApart = extra * gap * share / dot(tilted, tilted);
        pixel.roughness = sqrt(min(length(vec2(quarters.roughness * quarters.roughness, 0.65 * radiansApart)), 1.0));
        vec3 toLight = reflect(-toEye, facet);
        float weight = share * max(dot(toEye, tilted) * toLight.z * stretchedVisibility(alpha, toEye, toLight), 1e-9);
        pixel.normal = normalize(axes * facet + quarters.steps * corner);
        sum += weight * vec4(prefilteredRadiance(dominantReflection(pixel, fragment.toEye), pixel.roughness), 1.0);
        corner = nextCorner(corner);
    } while (++taken < count);
    return sum.rgb / sum.a;
}

void stretchGloss(Fragment fragment, inout Surface surface, float strength, vec2 direction, float rotation,
                  float samples) {
    Pixel pixel = surface.lobes;
    mat3 axes = stretchFrame(fragment, surface, direction, rotation);
    float amount = clamp(strength, 0.0, 1.0) * min(length(surface.grain), 1.0);
    float across = lampAlpha(pixel.roughness);
    vec2 alpha = vec2(mix(across, 1.0, amount * amount), across);
    vec3 toEye = vec3((fragment.toEye * axes).xy, pixel.normalDotView);

    mat3 toLamps = transpose(axes) * fragment.lamps.toward;
    pixel.lampLobes = pixel.backLobes = vec3(0.0);
    FOR_EACH_LAMP(fragment.lamps, pixel.lampLobes[lamp] = stretchedLobe(alpha, toEye, toLamps[lamp]))
    const vec3 mirror = vec3(1.0, 1.0, -1.0);
    FOR_EACH_LAMP(fragment.lamps, pixel.backLobes[lamp] = stretchedLobe(alpha, toEye, toLamps[lamp] * mirror))
    pixel.mirrored = stretchedRadiance(fragment, pixel, axes, alpha, toEye, samples);
    pixel.dfg = stretchedDfg(alpha, toEye);
    shareLight(surface, pixel);
    surface.lobes = pixel;
}
