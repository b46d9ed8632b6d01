void metalRough(Fragment fragment, inout Surface surface, vec3 baseColor, float metallic, float roughness) {
    surface.baseColor = clamp(baseColor, 0.0, 1.0);
    surface.metallic = clamp(metallic, 0.0, 1.0);
    surface.roughness = clamp(roughness, 0.0, 1.0);
}

// Specular is the reflectance itself, of a coat over the diffuse colour: nothing is converted.
void specGloss(Fragment fragment, inout Surface surface, vec3 diffuse, vec3 specular, float glossiness) {
    surface.baseColor = clamp(diffuse, 0.0, 1.0);
    surface.specular = clamp(specular, 0.0, 1.0);
    surface.roughness = 1.0 - clamp(glossiness, 0.0, 1.0);
}
