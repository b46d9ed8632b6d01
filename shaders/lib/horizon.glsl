// A bump stands on a surface, which hides the environment below its horizon and shows itself there instead. That ground
// is taken to be flat, endless, and of the bump's own material. Needs lighting.

// The sine of the gloss lobe's height over the ground, to the share of the lobe that lies above. It is GGX's
// distribution of slopes along one axis, doubled by reflection. At roughness 1 it is the view factor of a matte face.
float shareAboveHorizon(float height, float roughness) {
    float alpha = lampAlpha(roughness);
    float spread = 4.0 * alpha * alpha / (1.0 + 3.0 * alpha * alpha);
    return 0.5 + 0.5 * height * inversesqrt(mix(height * height, 1.0, spread));
}

// Replaces `pixel.mirrored`. `under` is the radiance of what lies under a clear surface.
vec3 mirroredOverGround(Fragment fragment, Surface surface, Pixel pixel, vec3 under) {
    Pixel ground = pixel;
    ground.normal = normalize(fragment.tangentToWorld[2]);
    vec3 ray = normalize(dominantReflection(pixel, fragment.toEye));
    float height = dot(ray, ground.normal);
    // The albedo already leaves out what a flat surface's own lobe loses.
    float flatHeight = dot(normalize(dominantReflection(ground, fragment.toEye)), ground.normal);
    float open = shareAboveHorizon(height, pixel.roughness) / max(shareAboveHorizon(flatHeight, pixel.roughness), 1e-6);
    float hidden = flatHeight > 0.0 ? max(1.0 - open, 0.0) : 0.0;

    ground.dfg = lookUpDfg(abs(height), pixel.roughness);
    shareLight(surface, ground);
    vec3 bounced = prefilteredRadiance(ray + ground.normal * (abs(height) - height), pixel.roughness);
    vec3 fromGround = bounced * ground.specular.single + under * ground.entering +
                      matteRadiance(ground.normal) * (ground.diffuse + ground.specular.multiple);
    return mix(pixel.mirrored, fromGround, hidden);
}

// Replaces `pixel.ambient`. The ground takes its view factor, and what is left of the sky lies nearer the zenith.
vec3 ambientOverGround(Fragment fragment, Surface surface, Pixel pixel) {
    vec3 up = normalize(fragment.tangentToWorld[2]);
    float hidden = 0.5 - 0.5 * dot(pixel.normal, up);
    vec3 albedo = mix(surface.baseColor, vec3(1.0), surface.specular * (1.0 - surface.metallic));
    return mix(matteRadiance(pixel.normal + up * hidden), matteRadiance(up) * albedo, hidden);
}
