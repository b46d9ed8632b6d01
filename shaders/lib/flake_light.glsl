// Lights glitter's flakes. Each is one random sample of a GGX lobe, so that together they are as bright as the lobe.
// It is for the coat hook.

// What all flakes in a pixel share.
struct FlakeLight {
    vec3 environmentLobe;
    vec3 environmentAlbedo;
    mat3 aboutReflection;
    float roughness;
    float tiltAlpha;
    mat3 lampLobes;
    mat3 lampPhases;  // By rows, the phase of the flake that mirrors each lamp,
    vec3 flashShares; // and the share of all phases that are near enough to flash too.
};

// Where a mirror that faces along `normal`, of any length, sends the z axis.
vec3 mirrorZ(vec3 normal) {
    return normal * (2.0 * normal.z / max(dot(normal, normal), 1e-12)) - vec3(0.0, 0.0, 1.0);
}

FlakeLight lightFlakes(Fragment fragment, Surface surface, Pixel pixel, vec3 tint, float smoothness, float spread) {
    surface.baseColor = clamp(tint, 0.0, 1.0);
    surface.metallic = 1.0;
    surface.roughness = 1.0 - clamp(smoothness, 0.0, 1.0);

    FlakeLight light;
    light.roughness = antialiasedRoughness(fragment, surface);
    light.tiltAlpha = spread * spread;
    float flakeAlpha = lampAlpha(light.roughness);
    // The tails of GGX are so long that, when one lobe blurs another, their widths add rather than their variances.
    float lobeAlpha = min(flakeAlpha + light.tiltAlpha, 1.0);
    pixel.roughness = sqrt(lobeAlpha);
    pixel.specular.single = schlickFresnel(surface.baseColor, pixel.normalDotView);

    vec3 bitangent = cross(pixel.normal, fragment.tangentToWorld[0]);
    bitangent *= inversesqrt(max(dot(bitangent, bitangent), 1e-12));
    vec3 tangent = cross(bitangent, pixel.normal);
    vec3 reflection = normalize(dominantReflection(pixel, fragment.toEye));
    vec3 swing = (pixel.normal + reflection) / max(1.0 + dot(pixel.normal, reflection), 1e-4);
    light.aboutReflection =
        mat3(tangent - swing * dot(tangent, reflection), bitangent - swing * dot(bitangent, reflection), reflection);
    light.environmentLobe = environmentGloss(fragment, surface, pixel);
    light.environmentAlbedo = pixel.specular.single * specularOcclusion(pixel, surface.occlusion);

    // Stretched to an alpha of 1, GGX normals mirror the z axis evenly over the sphere: Dupuy and Benyoub 2023,
    // "Sampling Visible GGX Normals with Spherical Caps". That point on the sphere is a flake's phase.
    mat3 halfways = halfwayBetween(fragment.lamps.toward, fragment.toEye);
    mat3 stretched = mat3(tangent * halfways, bitangent * halfways, (pixel.normal * lobeAlpha) * halfways);
    vec3 heights = stretched[2] / max(matrixCompMult(stretched, stretched) * vec3(1.0), 1e-12);
    light.lampPhases = matrixCompMult(stretched, outerProduct(heights, vec3(2.0)));
    light.lampPhases[2] -= 1.0;
    light.flashShares = clamp(heights * heights * (flakeAlpha * flakeAlpha), 1e-6, 1.0);
    light.lampLobes = lampGloss(fragment, surface, pixel);
    return light;
}

vec3 flakeRadiance(FlakeLight light, float steepness, float turn) {
    float angle = 2.0 * pi * turn;
    vec3 tilt = vec3(sqrt(steepness) * vec2(cos(angle), sin(angle)), sqrt(1.0 - steepness));

    // Over all phases, `apart` is even in 0..1, and the flash averages exactly 1.
    mat3 chords = outerProduct(vec3(1.0), mirrorZ(tilt)) - light.lampPhases;
    vec3 apart = matrixCompMult(chords, chords) * vec3(0.25);
    vec3 falloffs = mix(apart, vec3(1.0), light.flashShares);
    vec3 flash = light.lampLobes * (light.flashShares / (falloffs * falloffs));

    // The environment was prefiltered from such rays, each weighted by its cosine.
    vec3 ray = mirrorZ(vec3(tilt.xy * light.tiltAlpha, tilt.z));
    vec3 mirrored = prefilteredRadiance(light.aboutReflection * ray, light.roughness) * light.environmentAlbedo;
    return flash + mix(light.environmentLobe, mirrored, max(ray.z, 0.0));
}
