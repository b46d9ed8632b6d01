// Lights a surface with the environment and the key light.
layout(location = 0) out vec4 outColor;

// All that lighting needs to know of a pixel, whichever light it is.
struct Pixel {
    vec3 normal;
    float normalDotView;
    float roughness;
    vec3 diffuse;    // What the specular layer lets through to the base, times its colour.
    Albedo specular; // Of the metal and the non-metal part, mixed.
};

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

Pixel preparePixel(Fragment fragment, Surface surface) {
    Pixel pixel;
    pixel.normal = shadingNormal(fragment, surface);
    pixel.normalDotView = clamp(abs(dot(pixel.normal, fragment.toEye)), 1e-4, 1.0);
    pixel.roughness = antialiasedRoughness(fragment, surface);

    // The two parts are mixed after shading, not before, so that a half-metal loses no energy.
    vec2 dfg = lookUpDfg(pixel.normalDotView, pixel.roughness);
    Albedo metal = specularAlbedo(surface.baseColor, dfg);
    Albedo coat = specularAlbedo(surface.specular, dfg);
    pixel.specular.single = mix(coat.single, metal.single, surface.metallic);
    pixel.specular.multiple = mix(coat.multiple, metal.multiple, surface.metallic);
    pixel.diffuse = surface.baseColor * (1.0 - surface.metallic) * (1.0 - largestOf(coat.single + coat.multiple));
    return pixel;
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

vec3 environmentGloss(Fragment fragment, Surface surface, Pixel pixel) {
    vec3 reflected = prefilteredRadiance(dominantReflection(pixel, fragment.toEye), pixel.roughness);
    return reflected * pixel.specular.single * specularOcclusion(pixel, surface.occlusion);
}

vec3 keyHalfway(Fragment fragment) {
    vec3 sum = frame.toLight + fragment.toEye;
    return sum * inversesqrt(max(dot(sum, sum), 1e-8));
}

// A light of no size needs a lobe of some width to show at all.
float keyAlpha(float roughness) {
    const float narrowestAlpha = 0.002;
    return max(roughness * roughness, narrowestAlpha);
}

vec3 keyIrradiance(Surface surface, Pixel pixel) {
    return frame.lightColor * max(dot(pixel.normal, frame.toLight), 0.0) * surface.lightVisibility;
}

vec3 keyGloss(Fragment fragment, Surface surface, Pixel pixel) {
    float alpha = keyAlpha(pixel.roughness);
    vec3 halfway = keyHalfway(fragment);
    vec3 reflectance = mix(surface.specular, surface.baseColor, surface.metallic);
    return ggxDistribution(clamp(dot(pixel.normal, halfway), 0.0, 1.0), alpha) *
           smithVisibility(pixel.normalDotView, max(dot(pixel.normal, frame.toLight), 0.0), alpha) *
           schlickFresnel(reflectance, dot(fragment.toEye, halfway)) * keyIrradiance(surface, pixel);
}

// What the microfacets mirror at the first bounce.
vec3 glossyLight(Fragment fragment, Surface surface, Pixel pixel) {
    return environmentGloss(fragment, surface, pixel) + keyGloss(fragment, surface, pixel);
}

vec3 matteLight(Surface surface, Pixel pixel) {
    vec3 arriving = matteRadiance(pixel.normal) * surface.occlusion + keyIrradiance(surface, pixel) / pi;
    return arriving * (pixel.diffuse + pixel.specular.multiple);
}

void lightSurface(Fragment fragment, inout Surface surface) {
    Pixel pixel = preparePixel(fragment, surface);
    surface.radiance = glossyLight(fragment, surface, pixel) + matteLight(surface, pixel) + surface.emission;
}

// In the order of SurfaceView in nacre/frame.h. Data is decoded here, so that encoding the picture restores it.
vec3 inspect(Fragment fragment, Surface surface) {
    if (frame.view <= 3) {
        return frame.view == 1 ? surface.baseColor : frame.view == 2 ? surface.specular : surface.emission;
    }
    float number = frame.view == 5 ? surface.roughness : frame.view == 6 ? surface.metallic : surface.occlusion;
    return srgbToLinear(frame.view == 4 ? shadingNormal(fragment, surface) * 0.5 + 0.5 : vec3(number));
}

void writeColor(Fragment fragment, Surface surface) {
    vec3 color = surface.radiance * frame.exposure;
    if (frame.view != 0) {
        color = inspect(fragment, surface);
    }
    outColor = vec4(min(color, largestHalfFloat), 1.0) * surface.opacity;
}
