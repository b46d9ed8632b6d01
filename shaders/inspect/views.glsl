// The steps of views.json. A read... step sets `inspected`, and a show... step turns that into a colour. The colour is
// put in the emission, which the pass writes as it is under SurfaceView::Emissive.
vec3 inspected;

#define READING(name, value)                        \
    void name(Fragment fragment, Surface surface) { \
        inspected = vec3(value);                    \
    }
READING(readRadiance, surface.radiance)
READING(readBaseColor, surface.baseColor)
READING(readMetallic, surface.metallic)
READING(readRoughness, surface.roughness)
READING(readSpecular, surface.specular)
READING(readEmission, surface.emission)
READING(readOcclusion, surface.occlusion)
READING(readOpacity, surface.opacity)
READING(readNormal, shadingNormal(fragment, surface))
READING(readMeshNormal, normalize(fragment.untiledTangentToWorld[2]))
READING(readTangent, normalize(fragment.untiledTangentToWorld[0]))
READING(readBitangent, normalize(fragment.untiledTangentToWorld[1]))
READING(readVertexColor, fragment.color.rgb)
READING(readOneLayer, 1.0)
#ifdef READS_uv0
READING(readUv0, vec3(meshUv0, 0.0))
#endif
#ifdef READS_uv1
READING(readUv1, vec3(meshUv1, 0.0))
#endif
#ifdef READS_uv2
READING(readUv2, vec3(meshUv2, 0.0))
#endif
#ifdef READS_uv3
READING(readUv3, vec3(meshUv3, 0.0))
#endif
#ifdef HAS_HEIGHT_FETCHES
READING(readHeightFetches, heightFetches)
#endif

void readInput(Fragment fragment, Surface surface, vec3 value) {
    inspected = value;
}

// `share` is the part of the sampler's image that the texture takes up: less than all in an atlas.
Uv inTexels(sampler2D map, Uv uv, vec2 share) {
    return tileUv(uv, vec2(textureSize(map, 0)) * share, vec2(0.0));
}

// The OpenGL 3.3 specification's level of detail, before it is clamped.
void readMipLevel(Fragment fragment, Surface surface, sampler2D map, Uv uv, vec2 share) {
    inspected = vec3(log2(max(footprintOf(inTexels(map, uv, share)), 1e-6)));
}

void readTexelDensity(Fragment fragment, Surface surface, sampler2D map, Uv uv, vec2 share) {
    float pixelArea = length(cross(fragment.positionSteps[0], fragment.positionSteps[1]));
    inspected = vec3(sqrt(abs(determinant(inTexels(map, uv, share).steps)) / max(pixelArea, 1e-30)));
}

void makeSolid(Fragment fragment, inout Surface surface) {
    surface.opacity = 1.0;
}

void showColor(Fragment fragment, inout Surface surface) {
    surface.emission = inspected;
    surface.opacity = float(surface.opacity > 0.0);
}

// So that encoding the picture restores it.
void showEncoded(Fragment fragment, inout Surface surface, vec3 encoded) {
    showColor(fragment, surface);
    surface.emission = srgbToLinear(clamp(encoded, 0.0, 1.0));
}

void showAbsence(Fragment fragment, inout Surface surface) {
    float stripe = step(0.5, fract((gl_FragCoord.x - gl_FragCoord.y + 0.5) / 12.0));
    showEncoded(fragment, surface, mix(vec3(0.2, 0.18, 0.24), vec3(0.3, 0.27, 0.36), stripe));
    surface.radiance = surface.emission / frame.exposure;
}

void showNumbers(Fragment fragment, inout Surface surface, vec2 range) {
    showEncoded(fragment, surface, (inspected - range.x) / (range.y - range.x));
}

void showUv(Fragment fragment, inout Surface surface) {
    vec2 square = floor(inspected.xy * 8.0);
    showEncoded(fragment, surface, vec3(fract(inspected.xy), 0.2 + 0.4 * mod(square.x + square.y, 2.0)));
}

void showLayer(Fragment fragment, inout Surface surface, vec3 color) {
    surface.emission = color;
}

// A scale is laid on span by span, and blends encoded colours as its legend does.
void beginScale(Fragment fragment, inout Surface surface, vec3 color, float isLogarithmic) {
    float value = luminance(inspected);
    inspected.x = isLogarithmic != 0.0 ? log2(max(value, 1e-9)) : value;
    showEncoded(fragment, surface, linearToSrgb(color));
}

void extendScale(Fragment fragment, inout Surface surface, vec2 span, vec3 color) {
    float share = clamp((inspected.x - span.x) / (span.y - span.x), 0.0, 1.0);
    showEncoded(fragment, surface, mix(linearToSrgb(surface.emission), linearToSrgb(color), share));
}

// For the pixel probe. Until a value is reported, the half opacity says that there is none.
float coverage;

void beginReport(Fragment fragment, Surface surface) {
    coverage = float(surface.opacity > 0.0) * 0.5;
    inspected = vec3(0.0);
}

void report(Fragment fragment, Surface surface, float isSolid) {
    coverage = max(coverage * 2.0, isSolid);
}

void endReport(Fragment fragment, inout Surface surface) {
    surface.emission = inspected;
    surface.opacity = coverage;
}

// The parts of the light.
void dropGloss(inout Surface surface) {
    surface.lobes.specular = Albedo(vec3(0.0), vec3(0.0));
    surface.lobes.lampFresnels = mat3(0.0);
}

void keepDiffuse(Fragment fragment, inout Surface surface) {
    dropGloss(surface);
    surface.lobes.transmitted = surface.emission = vec3(0.0);
}

void keepSpecular(Fragment fragment, inout Surface surface) {
    surface.lobes.diffuse = surface.lobes.transmitted = surface.emission = vec3(0.0);
}

void keepTransmitted(Fragment fragment, inout Surface surface) {
    dropGloss(surface);
    surface.lobes.diffuse = surface.emission = vec3(0.0);
}

// Coats dim what is under them and add light of their own. They are run over black first, to learn what they add.
Surface uncoated;
vec3 addedByCoats;

void coatBlack(Fragment fragment, inout Surface surface) {
    uncoated = surface;
    surface.radiance = vec3(0.0);
}

void coatAgain(Fragment fragment, inout Surface surface) {
    addedByCoats = surface.radiance;
    surface = uncoated;
}

void dropCoats(Fragment fragment, inout Surface surface) {
    surface.radiance = max(surface.radiance - addedByCoats, 0.0);
}
