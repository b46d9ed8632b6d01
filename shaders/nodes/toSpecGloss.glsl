// core/convert/reflectance.h does the same to values and images, and explains it.
vec3 convertToSpecGloss(Fragment fragment, vec3 baseColor, float metallic, float roughness, out vec3 specular,
                        out float glossiness) {
    const float coat = 0.04;
    vec3 color = clamp(baseColor, 0.0, 1.0);
    float metal = clamp(metallic, 0.0, 1.0);
    specular = mix(vec3(coat), color, metal);
    glossiness = 1.0 - roughness;
    return min(color * (1.0 - metal) * (1.0 - coat) / max(1.0 - largestOf(specular), 1e-4), 1.0);
}
