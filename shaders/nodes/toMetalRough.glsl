// core/convert/reflectance.h does the same to values and images, and explains it.
vec3 convertToMetalRough(Fragment fragment, vec3 diffuse, vec3 specular, float glossiness, out float metallic,
                         out float roughness) {
    const float coat = 0.04;
    const float strongestCoat = 0.0713;
    const float coatNoise = 0.002;
    vec3 color = clamp(diffuse, 0.0, 1.0);
    vec3 mirrored = clamp(specular, 0.0, 1.0);
    vec3 scattered = color * (1.0 - largestOf(mirrored));
    float meanMirrored = dot(mirrored, vec3(1.0 / 3.0));
    float slope = dot(scattered, vec3(1.0 / 3.0)) / (1.0 - coat) + meanMirrored - 2.0 * coat;
    float root = sqrt(max(slope * slope + 4.0 * coat * (meanMirrored - coat), 0.0));
    float share = clamp((root - slope) / (2.0 * coat), 0.0, 1.0);
    float coated = coat * (1.0 - share);
    vec3 solved = clamp((scattered + mirrored - coated) / (1.0 - coated), 0.0, 1.0);

    float errorIfSolved = largestOf(abs(mix(vec3(coat), solved, share) - mirrored));
    float errorIfNonMetal = largestOf(abs(coat - mirrored));
    bool isNonMetal = largestOf(mirrored) <= strongestCoat && errorIfNonMetal <= errorIfSolved + coatNoise;
    metallic = isNonMetal ? 0.0 : share;
    roughness = 1.0 - glossiness;
    return isNonMetal ? color : solved;
}
