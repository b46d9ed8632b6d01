// KHR_materials_sheen, after Conty and Kulla 2017, "Production Friendly Microfacet Sheen BRDF".

// The paper's fit of Smith's lambda, for two cosines at once.
vec2 sheenLambdas(vec2 cosines, float alpha) {
    float upright = (1.0 - alpha) * (1.0 - alpha);
    vec4 fit = mix(vec4(21.5473, 3.82987, 0.19823, -1.97760), vec4(25.3245, 3.32435, 0.16801, -1.27393), upright);
    vec3 x = vec3(max(min(cosines, 1.0 - cosines), 1e-9), 0.5);
    vec3 curve = fit.x / (1.0 + fit.y * pow(x, vec3(fit.z))) + fit.w * x + mix(-4.32054, -4.85967, upright);
    return exp(mix(curve.xy, 2.0 * curve.z - curve.xy, step(0.5, cosines)));
}

// Distribution times visibility, times the cosine at the light.
float sheenLobe(float normalDotView, float normalDotLight, float normalDotHalf, float alpha) {
    float distribution = (2.0 + 1.0 / alpha) * pow(max(1.0 - normalDotHalf * normalDotHalf, 1e-9), 0.5 / alpha);
    vec2 lambdas = sheenLambdas(vec2(normalDotView, normalDotLight), alpha);
    return distribution / (8.0 * pi * normalDotView * (1.0 + lambdas.x + lambdas.y));
}

// The lobe is an arc that opens about the eye: low over the horizon while the fibres stand upright, and higher and
// rounder as they lean. Two wide samples lie to the sides of its middle, and meet where it is seen head on. The numbers
// are a fit to the lobe's shape, over all angles and roughnesses.
vec3 sheenRadiance(Fragment fragment, Pixel pixel, float roughness) {
    vec3 aside = cross(pixel.normal, fragment.toEye);
    aside *= inversesqrt(dot(aside, aside) + 0.15);
    vec3 middle = pixel.normal * roughness + cross(aside, pixel.normal) * (0.62 - 0.16 * roughness);
    vec3 spread = aside * (0.27 + 0.74 * roughness);
    float blur = mix(1.0, 0.39 + 0.35 * roughness, dot(aside, aside));
    return 0.5 * (prefilteredRadiance(middle + spread, blur) + prefilteredRadiance(middle - spread, blur));
}

// The paper's lobe returns more than it gets at grazing angles, and is scaled down there. Glow is not dimmed.
void addSheen(Fragment fragment, inout Surface surface, vec3 color, float roughness) {
    const float leastRoughness = 0.07;
    Pixel pixel = surface.lobes;
    vec3 tint = clamp(color, 0.0, 1.0);
    float width = clamp(roughness, leastRoughness, 1.0);
    float albedo = lookUpAlbedos(pixel.normalDotView, width).b;
    vec3 lobes = vec3(0.0);
    vec3 facing = pixel.normal * fragment.lamps.toward;
    vec3 halfway = pixel.normal * halfwayBetween(fragment.lamps.toward, fragment.toEye);
    FOR_EACH_LAMP(fragment.lamps, lobes[lamp] = sheenLobe(pixel.normalDotView, facing[lamp], halfway[lamp], width * width))
    lobes = mix(vec3(0.0), lobes, greaterThan(facing, vec3(0.0)));
    vec3 direct = fragment.lamps.light * (lobes * vec3(surface.lightVisibility, 1.0, 1.0));
    vec3 around = sheenRadiance(fragment, pixel, width) * (albedo * surface.occlusion);
    float hidden = largestOf(tint) * min(albedo, 1.0);
    addCoat(surface, 1.0 - hidden, tint * (around + direct) / max(albedo, 1.0) + surface.emission * hidden);
}
