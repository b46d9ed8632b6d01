// Lights a GGX layer over a matte base with the environment and the lamps. Needs color, environment and brdf.

vec3 shadingNormal(Fragment fragment, Surface surface) {
    return normalize(fragment.tangentToWorld * surface.normal.xyz);
}

// How the mesh's normal changes to the next pixel across, and to the next one up.
mat2x3 normalSteps(Fragment fragment) {
    return stepsOf(normalize(fragment.tangentToWorld[2]));
}

// What that adds to alpha squared, and the most that it may.
// Tokuyoshi and Kaplanyan 2019, "Improved Geometric Specular Antialiasing".
const float widestKernel = 0.18;
float curvatureKernel(mat2x3 steps) {
    const float pixelFilterVariance = 0.5 / pi;
    return 2.0 * pixelFilterVariance * (dot(steps[0], steps[0]) + dot(steps[1], steps[1]));
}

// Curvature within the pixel, and bumps smaller than it, widen the lobe instead of sparkling.
float antialiasedRoughness(Fragment fragment, Surface surface) {
    float kernel = min(curvatureKernel(normalSteps(fragment)), widestKernel);
    float alpha = surface.roughness * surface.roughness;
    return sqrt(sqrt(min(alpha * alpha + kernel + surface.normal.w * surface.normal.w, 1.0)));
}

// GGX's long tail would spread a lamp far beyond the pixel. So where curvature makes most of the lobe's width, the
// pixel is lit as four of half its size.
struct Quarters {
    float count;     // 4, or 1 where it stays whole.
    float roughness; // Of each.
    mat2x3 steps;    // Times a corner of the square from -1 to 1: from the pixel's normal to a quarter's.
};

Quarters quarterPixel(Fragment fragment, Pixel pixel) {
    const float unseenKernel = 1e-4;
    mat2x3 steps = normalSteps(fragment);
    float whole = curvatureKernel(steps);
    float kernel = min(whole, widestKernel);
    float alpha = pixel.roughness * pixel.roughness;
    float parted = kernel * clamp(2.0 * kernel / (alpha * alpha + unseenKernel) - 0.5, 0.0, 1.0);
    return Quarters(parted > 0.0 ? 4.0 : 1.0, sqrt(sqrt(alpha * alpha - 0.75 * parted)),
                    steps * (0.25 * sqrt(parted / max(whole, 1e-12))));
}

// The first and the last are opposite, so that a row of four with lighter ends stays centred.
vec2 nextCorner(vec2 corner) {
    return vec2(-corner.x, corner.x * corner.y);
}

// Both from Lagarde and de Rousiers 2014, "Moving Frostbite to Physically Based Rendering".
vec3 dominantReflection(Pixel pixel, vec3 toEye) {
    float alpha = pixel.roughness * pixel.roughness;
    return mix(pixel.normal, reflect(-toEye, pixel.normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
}

float specularOcclusion(Pixel pixel, float occlusion) {
    float exponent = exp2(-16.0 * pixel.roughness * pixel.roughness - 1.0);
    // Without a map the occlusion is the constant 1, and the compiler drops the rest.
    return occlusion < 1.0 ? clamp(pow(pixel.normalDotView + occlusion, exponent) - 1.0 + occlusion, 0.0, 1.0) : 1.0;
}

vec3 halfwayBetween(vec3 first, vec3 second) {
    vec3 sum = first + second;
    return sum * inversesqrt(max(dot(sum, sum), 1e-8));
}

// The same from each column of `firsts`.
mat3 halfwayBetween(mat3 firsts, vec3 second) {
    mat3 sums = firsts + mat3(second, second, second);
    vec3 squares = vec3(1.0) * matrixCompMult(sums, sums);
    return matrixCompMult(sums, outerProduct(vec3(1.0), inversesqrt(max(squares, 1e-8))));
}

// A light of no size needs a lobe of some width to show at all.
float lampAlpha(float roughness) {
    const float narrowestAlpha = 0.002;
    return max(roughness * roughness, narrowestAlpha);
}

// The share of each lamp's light that falls on the surface.
vec3 lampShares(Surface surface, Pixel pixel) {
    return max(pixel.normal * pixel.lamps.toward, 0.0) * vec3(surface.lightVisibility, 1.0, 1.0);
}

// The same on its far side.
vec3 lampSharesBehind(Surface surface, Pixel pixel) {
    return max(-(pixel.normal * pixel.lamps.toward), 0.0) * vec3(surface.backVisibility, 1.0, 1.0);
}

// Distribution times visibility.
vec3 ggxLobes(Pixel pixel, mat3 toLights, mat3 halfways) {
    float alpha = lampAlpha(pixel.roughness);
    return ggxDistribution(clamp(pixel.normal * halfways, 0.0, 1.0), alpha) *
           smithVisibility(pixel.normalDotView, max(pixel.normal * toLights, 0.0), alpha);
}

// Sets the terms that say what light meets the gloss lobe.
void aimGloss(Fragment fragment, Surface surface, inout Pixel pixel) {
    pixel.mirrored = prefilteredRadiance(dominantReflection(pixel, fragment.toEye), pixel.roughness);
    pixel.lamps = fragment.lamps;
    mat3 halfways = halfwayBetween(fragment.lamps.toward, fragment.toEye);
    pixel.lampLobes = ggxLobes(pixel, fragment.lamps.toward, halfways);
    vec3 headOn = mix(surface.specular, surface.baseColor, surface.metallic);
    vec3 rise = mix(surface.specularWeight, 1.0, surface.metallic) - headOn;
    pixel.lampFresnels = mat3(headOn, headOn, headOn) + outerProduct(rise, schlickSlant(fragment.toEye * halfways));
}

vec3 lobesFromBehind(Fragment fragment, Pixel pixel) {
    mat3 toImages = fragment.lamps.toward - outerProduct(2.0 * pixel.normal, pixel.normal * fragment.lamps.toward);
    return ggxLobes(pixel, toImages, halfwayBetween(toImages, fragment.toEye));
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

vec3 quarteredRadiance(Fragment fragment, Pixel pixel) {
    Quarters quarters = quarterPixel(fragment, pixel);
    vec3 middle = pixel.normal;
    pixel.roughness = quarters.roughness;
    vec3 sum = vec3(0.0);
    vec2 corner = vec2(1.0);
    float taken = 0.0;
    // The test comes last, since llvmpipe runs the rest of a loop's body once more after the test has failed.
    do {
        pixel.normal = normalize(middle + quarters.steps * corner);
        sum += prefilteredRadiance(dominantReflection(pixel, fragment.toEye), pixel.roughness);
        corner = nextCorner(corner);
    } while (++taken < quarters.count);
    return sum / quarters.count;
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
    pixel.mirrored = quarteredRadiance(fragment, pixel);
    pixel.backLobes = lobesFromBehind(fragment, pixel);
    return pixel;
}

vec3 environmentGloss(Surface surface, Pixel pixel) {
    return pixel.mirrored * pixel.specular.single * specularOcclusion(pixel, surface.occlusion);
}

// A column for each lamp.
mat3 lampGloss(Surface surface, Pixel pixel) {
    vec3 weights = pixel.lampLobes * lampShares(surface, pixel);
    return matrixCompMult(matrixCompMult(pixel.lampFresnels, pixel.lamps.light), outerProduct(vec3(1.0), weights));
}

// What the microfacets mirror at the first bounce.
vec3 glossyLight(Surface surface, Pixel pixel) {
    return environmentGloss(surface, pixel) + lampGloss(surface, pixel) * vec3(1.0);
}

// Given the fragment, those three first aim the gloss afresh: for a pixel whose normal or roughness was changed.
vec3 environmentGloss(Fragment fragment, Surface surface, Pixel pixel) {
    aimGloss(fragment, surface, pixel);
    return environmentGloss(surface, pixel);
}

mat3 lampGloss(Fragment fragment, Surface surface, Pixel pixel) {
    aimGloss(fragment, surface, pixel);
    return lampGloss(surface, pixel);
}

vec3 glossyLight(Fragment fragment, Surface surface, Pixel pixel) {
    aimGloss(fragment, surface, pixel);
    return glossyLight(surface, pixel);
}

vec3 matteLight(Surface surface, Pixel pixel) {
    vec3 arriving = pixel.ambient * surface.occlusion + pixel.lamps.light * lampShares(surface, pixel) / pi;
    return arriving * (pixel.diffuse + pixel.specular.multiple);
}

// For a step of the coat hook: a layer that lets through the share `kept` of all that is under it, and reflects `added`.
void addCoat(inout Surface surface, float kept, vec3 added) {
    surface.radiance = surface.radiance * kept + added;
    surface.lobes.seeThrough *= kept;
}
