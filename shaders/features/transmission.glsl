// KHR_materials_transmission and KHR_materials_volume.

// Takes a share from the matte lobes, and returns how much of the light behind comes through in its place.
vec3 openBase(inout Surface surface, float strength) {
    float share = clamp(strength, 0.0, 1.0);
    surface.lobes.diffuse *= 1.0 - share;
    surface.lobes.transmitted *= 1.0 - share;
    return surface.baseColor * (surface.lobes.entering * share);
}

// A thin wall's lobe is the gloss lobe, mirrored in the wall.
vec3 environmentThroughWall(Fragment fragment, Pixel pixel) {
    return prefilteredRadiance(reflect(dominantReflection(pixel, fragment.toEye), pixel.normal), pixel.roughness);
}

// What the microfacets hide from each other comes through scattered.
vec3 lampsThroughWall(Surface surface) {
    Pixel pixel = surface.lobes;
    float scattered = max(1.0 - pixel.dfg.x - pixel.dfg.y, 0.0) / pi;
    return pixel.lamps.light * ((pixel.backLobes + scattered) * lampSharesBehind(surface, pixel));
}

void seeThroughSheet(Fragment fragment, inout Surface surface, float strength) {
    vec3 passed = openBase(surface, strength);
    surface.lobes.transmitted += passed * (environmentThroughWall(fragment, surface.lobes) + lampsThroughWall(surface));
}

// Blending can neither tint nor blur. So it shows the grey, sharp part, and the environment stands in for the rest.
void seeThroughWindow(Fragment fragment, inout Surface surface, float strength) {
    const vec2 frostingRoughness = vec2(0.05, 0.4);
    vec3 passed = openBase(surface, strength);
    float sharp = 1.0 - smoothstep(frostingRoughness.x, frostingRoughness.y, surface.roughness);
    surface.lobes.seeThrough = smallestOf(passed) * sharp;
    surface.lobes.transmitted += (passed - surface.lobes.seeThrough) * environmentThroughWall(fragment, surface.lobes) +
                                 passed * lampsThroughWall(surface);
}

// After the coats, which dim it, what shows through becomes opacity. Fog and blending then need not know of it.
void openWindow(Fragment fragment, inout Surface surface) {
    const float leastOpacity = 1e-3;
    float covered = frame.view == 0 ? max(1.0 - surface.lobes.seeThrough, leastOpacity) : 1.0;
    surface.radiance /= covered;
    surface.opacity *= covered;
}

void fillBody(Fragment fragment, inout Surface surface, float thickness) {
    surface.thickness = max(thickness, 0.0);
}

// The far side is unknown, and is taken to be a ball's: the ray bends as far on leaving as it did on entering.
void seeThroughSolid(Fragment fragment, inout Surface surface, float strength, vec3 innerColor, float innerDistance) {
    vec3 passed = openBase(surface, strength);
    vec3 inside = refract(-fragment.toEye, surface.lobes.normal, 1.0 / surface.ior);
    vec3 leaving = reflect(fragment.toEye, inside);

    // A facet's tilt turns a mirrored ray by twice that, and a refracted one by ior - 1 times it, at each of two sides.
    float roughness = sqrt(min(surface.lobes.roughness * surface.lobes.roughness * (surface.ior - 1.0) * sqrt(0.5), 1.0));
    vec3 aligned = clamp(leaving * halfwayBetween(fragment.lamps.toward, leaving), 0.0, 1.0);
    vec3 lobes = ggxDistribution(aligned, lampAlpha(roughness)) / 4.0;
    vec3 direct = fragment.lamps.light * (lobes * vec3(surface.backVisibility, 1.0, 1.0));
    surface.lobes.transmitted += passed * (prefilteredRadiance(leaving, roughness) + direct);

    // The Beer-Lambert law. It dims diffuse transmission too.
    surface.lobes.transmitted *= pow(max(innerColor, 1e-9), vec3(surface.thickness / max(innerDistance, 1e-9)));
}
