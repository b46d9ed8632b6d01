// KHR_materials_specular and KHR_materials_ior. The reflectance so far stands for an IOR of 1.5, and is scaled rather
// than replaced, so that a spec-gloss map keeps its say.
void shapeSpecular(Fragment fragment, inout Surface surface, float strength, vec3 color, float ior) {
    const float amplitudeAtIor15 = 0.2;
    float amplitude = (ior - 1.0) / ((ior + 1.0) * amplitudeAtIor15);
    surface.ior = ior;
    surface.specularWeight = clamp(strength, 0.0, 1.0);
    surface.specular = clamp(surface.specular * color * (amplitude * amplitude), 0.0, 1.0) * surface.specularWeight;
}
