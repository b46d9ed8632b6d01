// Where the mesh hides the environment, a pixel sees the mesh in its place. That is taken to be of the pixel's own
// material, and lit as the pixel is, so white still vanishes in a furnace.

const float leastShare = 1e-3;

// Toward the unit vector d, the pixel sees dot(this, vec4(d, 1)) of the environment. Only front faces are baked.
vec4 openness(Fragment fragment, float strength) {
    mat3 axes = fragment.untiledTangentToWorld;
    vec3 lean = mat3(normalize(axes[0]), normalize(axes[1]), normalize(axes[2])) * meshVisibility.xyz;
    return mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(lean, meshVisibility.w), gl_FrontFacing ? strength : 0.0);
}

// The mean direction of a cosine lobe is two thirds of its normal.
float matteShare(vec4 open, vec3 normal) {
    return clamp(dot(open, vec4(normal * (2.0 / 3.0), 1.0)), 0.0, 1.0);
}

// An occlusion map may hold the same shade, so the darker of the two counts.
void shadeLobes(Fragment fragment, inout Surface surface, float strength) {
    Pixel pixel = surface.lobes;
    vec4 open = openness(fragment, strength);
    float share = max(matteShare(open, pixel.normal), leastShare);

    // The light comes from about the bent normal: the mean of the open directions, weighted by their cosines.
    vec3 bent = pixel.normal * share + (open.xyz - pixel.normal * dot(open.xyz, pixel.normal)) * (3.0 / 8.0);
    vec3 turned = (matteRadiance(bent) + 1e-9) / (matteRadiance(pixel.normal) + 1e-9);

    // The sum over all bounces, as in Stewart and Langer 1997, "Towards Accurate Recovery of Shape from Shading under
    // Diffuse Lighting".
    vec3 matte = pixel.diffuse + pixel.specular.multiple;
    vec3 kept = share / (1.0 - min(matte + pixel.specular.single, 1.0) * (1.0 - share));
    vec3 dimming = min(turned * kept, surface.occlusion);
    surface.lobes.ambient *= dimming / max(surface.occlusion, leastShare);

    // The fit is a blur of the true horizon, which a threshold sharpens for a narrow lobe.
    float along = dot(open, vec4(normalize(dominantReflection(pixel, fragment.toEye)), 1.0));
    float seen = mix(smoothstep(0.0, 1.0, along), share, pixel.roughness * pixel.roughness);
    seen = min(seen / max(specularOcclusion(pixel, surface.occlusion), leastShare), 1.0);
    surface.lobes.mirrored = mix(pixel.ambient * dimming * matte + pixel.mirrored * pixel.specular.single * kept, pixel.mirrored, seen);
}

// The base's gloss has its shade already, which a coat that shows it again must not double.
void shadeCoats(Fragment fragment, inout Surface surface, float strength) {
    surface.lobes.mirrored *= specularOcclusion(surface.lobes, surface.occlusion);
    surface.occlusion = min(surface.occlusion, matteShare(openness(fragment, strength), surface.lobes.normal));
    surface.lobes.mirrored /= max(specularOcclusion(surface.lobes, surface.occlusion), leastShare);
}
