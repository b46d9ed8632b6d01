// core/convert/reflectance.h does the same to values and images, and explains it.
vec3 convertToMetalRough(Fragment fragment, vec3 diffuse, vec3 specular, float glossiness, out float metallic,
                         out float roughness) {
    const float coat = 0.04;
    const float strongestCoat = 0.0713;
    vec3 color = clamp(diffuse, 0.0, 1.0);
    vec3 mirrored = clamp(specular, 0.0, 1.0);
    vec3 scattered = color * (1.0 - largestOf(mirrored));
    float meanMirrored = dot(mirrored, vec3(1.0 / 3.0));
    float slope = dot(scattered, vec3(1.0 / 3.0)) / (1.0 - coat) + meanMirrored - 2.0 * coat;
    float root = sqrt(max(slope * slope + 4.0 * coat * (meanMirrored - coat), 0.0));
    bool isMetal = largestOf(mirrored) > strongestCoat;
    metallic = isMetal ? clamp((root - slope) / (2.0 * coat), 0.0, 1.0) : 0.0;
    roughness = 1.0 - glossiness;
    float coated = coat * (1.0 - metallic);
    return isMetal ? clamp((scattered + mirrored - coated) / (1.0 - coated), 0.0, 1.0) : color;
}
