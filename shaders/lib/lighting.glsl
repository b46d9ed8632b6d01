// Lights a GGX layer over a matte base with the environment and the key light. Needs color, environment and brdf.

vec3 shadingNormal(Fragment fragment, Surface surface) {
    return normalize(fragment.tangentToWorld * surface.normal.xyz);
}

// Curvature within the pixel, and bumps smaller than it, widen the lobe instead of sparkling.
// Tokuyoshi and Kaplanyan 2019, "Improved Geometric Specular Antialiasing".
float antialiasedRoughness(Fragment fragment, Surface surface) {
    const float pixelFilterVariance = 0.5 / pi;
    const float widestKernel = 0.18;
    vec3 normal = normalize(fragment.tangentToWorld[2]);
    vec3 acrossX = dFdx(normal);
    vec3 acrossY = dFdy(normal);
    float kernel = min(2.0 * pixelFilterVariance * (dot(acrossX, acrossX) + dot(acrossY, acrossY)), widestKernel);
    float alpha = surface.roughness * surface.roughness;
    return sqrt(sqrt(min(alpha * alpha + kernel + surface.normal.w * surface.normal.w, 1.0)));
}

// Both from Lagarde and de Rousiers 2014, "Moving Frostbite to Physically Based Rendering".
vec3 dominantReflection(Pixel pixel, vec3 toEye) {
    float alpha = pixel.roughness * pixel.roughness;
    return mix(pixel.normal, reflect(-toEye, pixel.normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
}

float specularOcclusion(Pixel pixel, float occlusion) {
    float exponent = exp2(-16.0 * pixel.roughness * pixel.roughness - 1.0);
    return clamp(pow(pixel.normalDotView + occlusion, exponent) - 1.0 + occlusion, 0.0, 1.0);
}

vec3 halfwayBetween(vec3 first, vec3 second) {
    vec3 sum = first + second;
    return sum * inversesqrt(max(dot(sum, sum), 1e-8));
}

vec3 keyHalfway(Fragment fragment) {
    return halfwayBetween(frame.toLight, fragment.toEye);
}

// A light of no size needs a lobe of some width to show at all.
float keyAlpha(float roughness) {
    const float narrowestAlpha = 0.002;
    return max(roughness * roughness, narrowestAlpha);
}

vec3 keyIrradiance(Surface surface, Pixel pixel) {
    return frame.lightColor * max(dot(pixel.normal, frame.toLight), 0.0) * surface.lightVisibility;
}

// The same on the far side of the surface.
vec3 keyIrradianceBehind(Surface surface, Pixel pixel) {
    return frame.lightColor * max(-dot(pixel.normal, frame.toLight), 0.0) * surface.backVisibility;
}

// Distribution times visibility.
float ggxLobe(Pixel pixel, vec3 toLight, vec3 halfway) {
    float alpha = keyAlpha(pixel.roughness);
    return ggxDistribution(clamp(dot(pixel.normal, halfway), 0.0, 1.0), alpha) *
           smithVisibility(pixel.normalDotView, max(dot(pixel.normal, toLight), 0.0), alpha);
}

// Sets the terms that say what light meets the gloss lobe.
void aimGloss(Fragment fragment, Surface surface, inout Pixel pixel) {
    vec3 halfway = keyHalfway(fragment);
    pixel.mirrored = prefilteredRadiance(dominantReflection(pixel, fragment.toEye), pixel.roughness);
    pixel.keyLobe = ggxLobe(pixel, frame.toLight, halfway);
    pixel.keyFresnel = schlickFresnel(mix(surface.specular, surface.baseColor, surface.metallic),
                                      mix(surface.specularWeight, 1.0, surface.metallic), dot(fragment.toEye, halfway));
}

// Sets the terms that share light between gloss and base. The metal and the non-metal part are mixed after shading,
// not before, so that a half-metal loses no energy.
void shareLight(Surface surface, inout Pixel pixel, Albedo nonMetal, Albedo metal) {
    pixel.specular = mixAlbedos(nonMetal, metal, surface.metallic);
    pixel.entering = (1.0 - surface.metallic) * (1.0 - largestOf(nonMetal.single + nonMetal.multiple));
    pixel.diffuse = surface.baseColor * pixel.entering;
}

// The same, by Schlick's reflectance and the pixel's `dfg`.
void shareLight(Surface surface, inout Pixel pixel) {
    shareLight(surface, pixel, specularAlbedo(surface.specular, surface.specularWeight, pixel.dfg),
               specularAlbedo(surface.baseColor, pixel.dfg));
}

// The terms of the glTF core model.
Pixel preparePixel(Fragment fragment, Surface surface) {
    Pixel pixel = surface.lobes;
    pixel.normal = shadingNormal(fragment, surface);
    pixel.normalDotView = clamp(abs(dot(pixel.normal, fragment.toEye)), 1e-4, 1.0);
    pixel.roughness = antialiasedRoughness(fragment, surface);
    pixel.dfg = lookUpDfg(pixel.normalDotView, pixel.roughness);
    pixel.ambient = matteRadiance(pixel.normal);
    shareLight(surface, pixel);
    aimGloss(fragment, surface, pixel);
    return pixel;
}

vec3 environmentGloss(Surface surface, Pixel pixel) {
    return pixel.mirrored * pixel.specular.single * specularOcclusion(pixel, surface.occlusion);
}

vec3 keyGloss(Surface surface, Pixel pixel) {
    return pixel.keyLobe * pixel.keyFresnel * keyIrradiance(surface, pixel);
}

// What the microfacets mirror at the first bounce.
vec3 glossyLight(Surface surface, Pixel pixel) {
    return environmentGloss(surface, pixel) + keyGloss(surface, pixel);
}

// Given the fragment, those three first aim the gloss afresh: for a pixel whose normal or roughness was changed.
vec3 environmentGloss(Fragment fragment, Surface surface, Pixel pixel) {
    aimGloss(fragment, surface, pixel);
    return environmentGloss(surface, pixel);
}

vec3 keyGloss(Fragment fragment, Surface surface, Pixel pixel) {
    aimGloss(fragment, surface, pixel);
    return keyGloss(surface, pixel);
}

vec3 glossyLight(Fragment fragment, Surface surface, Pixel pixel) {
    aimGloss(fragment, surface, pixel);
    return glossyLight(surface, pixel);
}

vec3 matteLight(Surface surface, Pixel pixel) {
    vec3 arriving = pixel.ambient * surface.occlusion + keyIrradiance(surface, pixel) / pi;
    return arriving * (pixel.diffuse + pixel.specular.multiple);
}

// For a step of the coat hook: a layer that lets through the share `kept` of all that is under it, and reflects `added`.
void addCoat(inout Surface surface, float kept, vec3 added) {
    surface.radiance = surface.radiance * kept + added;
    surface.lobes.seeThrough *= kept;
}
