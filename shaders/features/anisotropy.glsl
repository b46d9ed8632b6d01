// KHR_materials_anisotropy.

// Its columns are the stretch, the way across it, and the normal. `direction` and `degrees` turn from the grain.
mat3 stretchFrame(Fragment fragment, Surface surface, vec2 direction, float degrees) {
    // The nudge gives a direction of no length, as filtering leaves between opposite ones, some way to point.
    vec2 turned = rotationBy(-degrees) * (mat2(surface.grain, -surface.grain.y, surface.grain.x) * direction);
    vec3 across = cross(surface.lobes.normal, fragment.tangentToWorld * vec3(turned.x + 1e-6, turned.y, 0.0));
    across *= inversesqrt(max(dot(across, across), 1e-30));
    return mat3(cross(across, surface.lobes.normal), across, surface.lobes.normal);
}

// Distribution times visibility, for directions in the stretch's frame: Heitz 2014, as in lib/brdf.glsl.
float stretchedLobe(vec2 alpha, vec3 toEye, vec3 toLight, vec3 halfway) {
    vec3 slopes = halfway / vec3(alpha, 1.0);
    float spread = max(dot(slopes, slopes), 1.0);
    vec3 stretch = vec3(alpha, 1.0);
    float masking = max(toLight.z, 0.0) * length(toEye * stretch) + toEye.z * length(toLight * stretch);
    return 0.5 / (pi * alpha.x * alpha.y * spread * spread * max(masking, 1e-12));
}

void stretchGloss(Fragment fragment, inout Surface surface, float strength, vec2 direction, float rotation) {
    Pixel pixel = surface.lobes;
    mat3 axes = stretchFrame(fragment, surface, direction, rotation);
    float amount = clamp(strength, 0.0, 1.0) * min(length(surface.grain), 1.0);
    float across = keyAlpha(pixel.roughness);
    vec2 alpha = vec2(mix(across, 1.0, amount * amount), across);
    vec3 toEye = vec3((fragment.toEye * axes).xy, pixel.normalDotView);
    pixel.keyLobe = stretchedLobe(alpha, toEye, frame.toLight * axes, keyHalfway(fragment) * axes);
    surface.lobes = pixel;
}
